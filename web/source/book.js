// The rules, a page at a time.

import { illustration } from "./board/board.js";
import { button } from "./controls.js";
import { fill, make } from "./elements.js";
import { openSheet } from "./sheet.js";
import { signalIfSlow } from "./signal.js";
import { language, load, number, say } from "./words.js";

/** @import {Book, Entry} from "./protocol.js" */

/** @returns {Promise<Book>} */
const loadBook = () => signalIfSlow(load(`${language}/book.json`));

/**
 * The book's only markup is bold and italic.
 * @param {string} text
 * @returns {(string | HTMLElement)[]}
 */
function marked(text) {
  const found = /<([bi])>(.*?)<\/\1>/s.exec(text);
  if (!found) return [text];
  const inner = make(found[1] === "b" ? "b" : "i", {}, ...marked(found[2]));
  return [text.slice(0, found.index), inner, ...marked(text.slice(found.index + found[0].length))];
}

/**
 * @param {Entry} entry
 * @param {import("./elements.js").Child} [ending]
 */
export function article({ text, picture }, ending) {
  const paragraphs = text.split(/\n+/).map((line) => make("p", {}, ...marked(line)));
  return make(
    "article",
    {},
    picture && illustration(picture),
    make("div", {}, ...paragraphs, ending),
  );
}

/** @param {string} [page] The key of the one to begin at. */
export async function openRules(page) {
  const body = openSheet(say("web-rules"));
  body.classList.add("wide");
  const { pages } = await loadBook();
  const contents = make(
    "select",
    {
      className: "contents",
      ariaLabel: say("web-contents"),
      onchange: () => turnTo(contents.selectedIndex),
    },
    ...pages.map(({ title }, index) => make("option", {}, `${number(index + 1)}. ${title}`)),
  );
  const leaf = make("div", { className: "leaf" });
  const back = button(say("web-previous"), () => turnTo(contents.selectedIndex - 1));
  const on = button(say("web-next"), () => turnTo(contents.selectedIndex + 1), { tone: "primary" });

  /** @param {number} index */
  function turnTo(index) {
    contents.selectedIndex = index;
    back.disabled = index === 0;
    on.disabled = index === pages.length - 1;
    fill(leaf, article(pages[index]));
    body.scrollTop = 0;
  }

  fill(body, contents, leaf, make("footer", {}, back, on));
  const wanted = pages.findIndex(({ key }) => key === page);
  turnTo(Math.max(wanted, 0));
}
