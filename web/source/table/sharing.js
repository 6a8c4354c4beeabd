// Handing a table's link to someone.

import { button, toast } from "../controls.js";
import { make } from "../elements.js";
import { say } from "../words.js";

/** @param {string} url */
export function linkField(url) {
  const ariaLabel = say("web-link");
  const field = make("input", { value: url, readOnly: true, dir: "ltr", ariaLabel });
  field.className = "link";
  field.onfocus = () => field.select();
  return field;
}

/** @param {string} url */
export async function copy(url) {
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    // There is no clipboard API over plain HTTP, nor in some web views.
    const field = [...document.querySelectorAll("input")]
      .reverse()
      .find((input) => input.value === url);
    field?.focus();
    if (!document.execCommand("copy")) return;
  }
  toast(say("web-copied"));
}

/**
 * A phone's own share sheet where there is one, and otherwise the clipboard.
 * @param {string} url
 */
export function shareButton(url) {
  if (!("share" in navigator) || matchMedia("(pointer: fine)").matches) {
    return button(say("web-copy"), () => copy(url), { tone: "primary" });
  }
  const share = () =>
    navigator.share({ url }).catch(({ name }) => void (name !== "AbortError" && copy(url)));
  return button(say("web-share"), share, { tone: "primary" });
}
