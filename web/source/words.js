// The page's labels, in the player's language.

import { memory } from "./memory.js";
import { setup } from "./setup.js";
import { userLanguage } from "./messenger.js";

/** @import {Language, Words} from "./protocol.js" */

const RETRY_MS = 2000;
const asked = new URLSearchParams(location.search).get("lang");

/** @type {Words} */
export let words;
/** @type {Language} */
export let language;
/** @type {Intl.NumberFormat} */
let digits;

/** @returns {Language} */
function preferred() {
  const wishes = [memory.language, asked, userLanguage, ...navigator.languages];
  const codes = wishes.map((wish) => String(wish).split("-")[0]);
  return codes.find((code) => setup.languages.includes(code)) ?? setup.language;
}

/**
 * One of the server's files, however many tries a poor line needs.
 * @param {string} name
 */
export async function load(name) {
  for (;;) {
    try {
      return await (await fetch(setup.urls[name] ?? `/static/${name}`)).json();
    } catch {
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

export async function loadWords() {
  const wanted = preferred();
  if (wanted === language) return;
  words = await load(`${wanted}/words.json`);
  language = wanted;
  digits = new Intl.NumberFormat(language, { useGrouping: false });
  Object.assign(document.documentElement, {
    lang: language,
    dir: words.direction,
  });
}

/** @param {string} name */
export function say(name) {
  if (!(name in words.labels)) throw new Error(`There is no label ${name}`);
  return words.labels[name];
}

/** @param {number} value */
export const number = (value) => digits.format(value);

/** @param {number} chance */
export const percent = (chance) =>
  (100 * chance).toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
