// The one dialog, which rises from the bottom of a phone.

import { TO_SEE_A_QUESTION_MS, setBusy } from "./busy.js";
import { iconButton } from "./controls.js";
import { byId, fill, make, refresh } from "./elements.js";
import { catchBackButton } from "./history.js";
import { onMessenger, tell } from "./messenger.js";
import { say } from "./words.js";

/** @import {Child} from "./elements.js" */

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const notices = byId("notices");

/**
 * @param {string} title
 * @param {Child[]} content
 * @returns Its body, which leaves the page when another sheet opens.
 */
export function openSheet(title, ...content) {
  const body = make("div", { className: "body", tabIndex: 0 }, ...content);
  const close = iconButton("close", say("web-close"), closeSheet);
  const header = make("header", {}, make("h2", { id: "sheet-title" }, title), close);
  // Whatever lies outside an open dialog is hidden behind it, and from screen readers.
  fill(dialog, header, body, notices);
  if (!dialog.open) dialog.showModal();
  body.focus();
  if (!tell("web_app_setup_back_button", { is_visible: true })) catchBackButton();
  return body;
}

/**
 * A sheet that asks something, and takes no answer to what it has only just shown.
 * @param {string} title
 * @param {() => Child[] | null} content Null once the question is gone.
 * @returns What to call when the content may have changed.
 */
export function openQuestion(title, content) {
  const body = openSheet(title);
  let timer = 0;
  function redraw() {
    if (!body.isConnected || !dialog.open) return;
    const children = content();
    if (!children) return closeSheet();
    if (!refresh(body, ...children)) return;
    setBusy(body, true);
    clearTimeout(timer);
    timer = setTimeout(() => setBusy(body, false), TO_SEE_A_QUESTION_MS);
  }
  redraw();
  return redraw;
}

/** @returns Whether it was open. */
export function closeSheet() {
  const { open } = dialog;
  dialog.close();
  return open;
}

dialog.addEventListener("click", ({ target }) => target === dialog && closeSheet());
dialog.onclose = () => {
  if (!dialog.open) document.body.append(notices);
  tell("web_app_setup_back_button", { is_visible: dialog.open });
};
// Telegram's name for Back, and the two that Bale has.
for (const name of ["back_button_pressed", "back_button_clicked", "backButtonClicked"]) {
  onMessenger[name] = closeSheet;
}
