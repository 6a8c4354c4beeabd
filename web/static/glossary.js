// The glossary, and the search that finds its terms and answers questions.

import { article, loadBook, openRules } from "./book.js";
import { button } from "./controls.js";
import { fill, make } from "./elements.js";
import { post } from "./line.js";
import { memory } from "./memory.js";
import { openSheet } from "./sheet.js";
import { say } from "./words.js";

/** @import {Entry, Found, View} from "./protocol.js" */

const END_OF_TYPING_MS = 350;

/**
 * @param {Entry} entry
 * @param {View | null} view
 */
function row(entry, view) {
  const { title, translation, page, about_now } = entry;
  const names = [make("b", {}, title), translation && make("bdi", {}, translation)];
  const node = make("details", {}, make("summary", {}, ...names));
  const now = about_now && view?.stage === "playing" ? `<b>${view.remark}</b>\n` : "";
  const more = page && button(say("web-read-more"), () => openRules(page), { symbol: "book" });
  const open = () => node.append(article({ ...entry, text: now + entry.text }, more));
  node.addEventListener("toggle", open, { once: true });
  return node;
}

/**
 * @param {string} text
 * @param {View | null} view
 */
async function results(text, view) {
  if (!text.trim()) return (await loadBook()).terms.map((term) => row(term, view));
  /** @type {Partial<Found> & {refusal?: string}} */
  const found = await post("/questions", { text, rule_set: (view ?? memory).rule_set });
  const rows = (found.entries ?? []).map((entry) => row(entry, view));
  if (found.sure) rows[0].open = true;
  const note = found.refusal ?? found.note;
  return [note && make("p", { role: "status" }, note), ...rows];
}

/** @param {{asking?: boolean, view?: View | null}} purpose The view is of the table, if at one. */
export function openGlossary({ asking = false, view = null } = {}) {
  const search = make("input", {
    type: "search",
    enterKeyHint: "search",
    maxLength: 200,
    ariaLabel: say("web-search"),
    placeholder: say("web-search-example"),
  });
  const list = make("div", {});
  openSheet(say(asking ? "web-ask-title" : "web-glossary"), search, list).classList.add("wide");
  if (asking) search.focus();

  async function look() {
    const text = search.value;
    const rows = await results(text, view);
    if (text === search.value) fill(list, ...rows);
  }

  let timer = 0;
  search.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(look, END_OF_TYPING_MS);
  };
  search.onkeydown = ({ key }) => void (key === "Enter" && search.blur());
  look();
}
