// Going from screen to screen without loading the page again.

import { button } from "./controls.js";
import { enter } from "./history.js";
import { remember } from "./memory.js";
import { setup } from "./setup.js";
import { words } from "./words.js";

const showAgain = () => dispatchEvent(new Event("screenchange"));

/** @param {string} path */
export function visit(path) {
  enter(path);
  showAgain();
}

/** @param {string | null} table None for the first screen. */
export const go = (table) => visit(table ? `/m/${table}` : "/");

/** The table that the address names, in its path or as a Mini App's start parameter. */
export function addressedTable() {
  const started = new URLSearchParams(location.search).get("tgWebAppStartParam");
  const path = location.pathname === "/" ? `/m/${started}` : location.pathname;
  return /^\/m\/([0-9a-f]{20})$/.exec(path)?.[1];
}

/**
 * @param {string} path
 * @param {string} key A private match's.
 */
export const withKey = (path, key) => (key ? `${path}?key=${key}` : path);

/** @param {string} path */
export const linkTo = (path) => `${setup.origin ?? location.origin}${path}`;

export function languageButton() {
  const change = () => {
    remember({ language: words.other_language.code });
    showAgain();
  };
  const node = button(words.other_language.name, change, { tone: "quiet", symbol: "language" });
  return Object.assign(node, { lang: words.other_language.code });
}
