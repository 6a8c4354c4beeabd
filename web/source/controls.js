// Buttons, their icons, and the toast.

import { byId, draw, make } from "./elements.js";

const TOAST_MS = 4500;
const ICONS = {
  home: "M4 11l8-7 8 7M6 9.5V20h4.5v-5.5h3V20H18V9.5",
  menu: "M4 7h16M4 12h16M4 17h16",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0C18 12 15 13 15 15z",
  explain: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.5v.1",
  robot:
    "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v1.5M15 13v1.5",
  friend: "M10 4a3.5 3.5 0 1 0 .01 0M3 20c0-7.5 14-7.5 14 0M19 7v6M16 10h6",
  book: "M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5zV20",
  glossary: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  language: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  options: "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0",
  watch: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.2a2.8 2.8 0 1 0 .01 0",
  review: "M4 4v16h16M8 15l4-5 3 3 5-7",
  save: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.2 4.2 0 0 1 0 6M18.2 6a8.4 8.4 0 0 1 0 12",
  silence: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  smile: "M12 3a9 9 0 1 0 .01 0M8.2 14c1.8 2.8 5.8 2.8 7.6 0M9 9.5v.6M15 9.5v.6",
  flag: "M6 21V4c5-2.5 8 3 13 .5v9c-5 2.5-8-3-13-.5",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  draw(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    draw("path", { d: ICONS[name] }),
  );

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {{tone?: string, symbol?: Icon, enabled?: boolean}} look
 */
export function button(label, action, { tone = "plain", symbol, enabled = true } = {}) {
  const properties = { className: tone, disabled: !enabled, onclick: () => void action() };
  return make("button", properties, symbol && icon(symbol), make("span", {}, label));
}

/**
 * @param {Icon} symbol
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(symbol, label, action) {
  const onclick = () => void action();
  return make(
    "button",
    { className: "round", ariaLabel: label, title: label, onclick },
    icon(symbol),
  );
}

const notice = byId("toast");
let fading = 0;

/** @param {string} text */
export function toast(text) {
  notice.textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => (notice.textContent = ""), TOAST_MS);
}
