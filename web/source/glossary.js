// The glossary, and the search that finds its terms and answers questions.

import { article, openRules } from "./book.js";
import { button } from "./controls.js";
import { fill, make } from "./elements.js";
import { post } from "./line.js";
import { memory } from "./memory.js";
import { openSheet } from "./sheet.js";
import { signalIfSlow } from "./signal.js";
import { language, load, number, say } from "./words.js";

/**
 * @import {Entry, Found, Subject} from "./protocol.js"
 * @import {TableScreen} from "./table/screen.js"
 */

const END_OF_TYPING_MS = 350;

/** @returns {Promise<Subject[]>} */
const loadSubjects = () => signalIfSlow(load(`${language}/glossary.json`));

/** @param {Entry} entry */
function row(entry) {
  const { title, translation, page, facts = [] } = entry;
  const names = [make("b", {}, title), translation && make("bdi", {}, translation)];
  const node = make("details", {}, make("summary", {}, ...names));
  const more = page && button(say("web-read-more"), () => openRules(page), { symbol: "book" });
  // The facts hold players' names, so they are never read as the book's markup.
  const now = facts.length ? [make("p", { className: "facts" }, facts.join("\n"))] : [];
  node.addEventListener("toggle", () => node.append(...now, article(entry, more)), { once: true });
  return node;
}

/** @param {Subject} subject */
function section({ title, terms }) {
  const summary = make("summary", {}, make("b", {}, title), make("span", {}, number(terms.length)));
  return make("details", { className: "subject" }, summary, ...terms.map(row));
}

/** @param {Entry[]} others */
function notMyQuestion(others) {
  const node = make("div", { className: "others" });
  const offer = () => {
    fill(node, make("p", { role: "status" }, say("web-others")), ...others.map(row));
    node.querySelector("summary")?.focus();
  };
  fill(node, button(say("web-not-my-question"), offer, { tone: "quiet", symbol: "explain" }));
  return node;
}

/**
 * @param {string} text
 * @param {TableScreen | null} table
 */
async function results(text, table) {
  if (!text.trim()) return (await loadSubjects()).map(section);
  const { rule_set } = table?.view ?? memory;
  /** @type {Partial<Found> & {refusal?: string}} */
  const found = await post("/questions", { text, rule_set, table: table?.id });
  const rows = (found.entries ?? []).map(row);
  if (found.sure) rows[0].open = true;
  const note = found.refusal ?? found.note;
  const others = found.others?.length ? notMyQuestion(found.others) : null;
  return [note && make("p", { role: "status" }, note), ...rows, others];
}

/** @param {{asking?: boolean, table?: TableScreen | null}} purpose The table is the one in play. */
export function openGlossary({ asking = false, table = null } = {}) {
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
    const rows = await results(text, table);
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
