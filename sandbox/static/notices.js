// Toasts, alerts and the chat picker.

import { byId, refill } from "./elements.js";
import { chatRow } from "./chats.js";
import { word } from "./words.js";

const TOAST_MS = 3000;
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
let fading = 0;

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  byId("toast").classList.add("shown");
  clearTimeout(fading);
  fading = setTimeout(() => byId("toast").classList.remove("shown"), TOAST_MS);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${word("copied")}: \u2068${text}\u2069`);
  } catch {
    // A browser may withhold the clipboard, and the text can then be copied by hand.
    showAlert(text);
  }
}

/** @param {string} text */
export function showAlert(text) {
  ask(text, [], word("ok"));
}

/**
 * @param {import("./state.js").Chat[]} chats
 * @param {(chat: import("./state.js").Chat) => void} picked
 */
export function pickChat(chats, picked) {
  const rows = chats.map((chat) =>
    chatRow(chat, () => {
      dialog.close();
      picked(chat);
    }),
  );
  ask(word("chooseChat"), rows, word("cancel"));
}

/**
 * @param {string} text
 * @param {HTMLElement[]} choices
 * @param {string} dismissal
 */
function ask(text, choices, dismissal) {
  byId("dialog-text").textContent = text;
  byId("dismiss").textContent = dismissal;
  refill(byId("choices"), ...choices);
  if (!dialog.open) dialog.showModal();
}
