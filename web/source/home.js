// The first screen.

import { illustration } from "./board/board.js";
import { openRules } from "./book.js";
import { button, icon, toast } from "./controls.js";
import { make } from "./elements.js";
import { openGlossary } from "./glossary.js";
import { newRequest, post } from "./line.js";
import { memory } from "./memory.js";
import { go, languageButton } from "./navigation.js";
import { optionsButton } from "./options.js";
import { OwnTables } from "./own-tables.js";
import { uploadButton } from "./past/opening.js";
import { setup } from "./setup.js";
import { initData } from "./messenger.js";
import { say, words } from "./words.js";

/** The same until it is answered, so that a second tap leads to the same table. */
let request = newRequest();

/** @param {"robot" | "link"} way */
async function start(way) {
  const { rule_set, length, layout, name } = memory;
  const fields = { way, rule_set, length, layout, name, request };
  const { table, refusal } = await post("/tables", fields);
  if (fields.request !== request || !(table || refusal)) return;
  request = newRequest();
  if (table) go(table);
  if (refusal) toast(refusal);
}

export function noSuchPage() {
  return make(
    "div",
    { className: "no-page" },
    illustration(words.opening),
    make("h1", {}, say("web-no-page")),
    make("a", { className: "primary", href: "/" }, icon("home"), say("web-home")),
  );
}

export function homeScreen() {
  const sandbox = setup.sandbox && !initData;
  const list = new OwnTables();
  const node = make(
    "div",
    { className: "home" },
    make(
      "header",
      {},
      make("h1", {}, say("web-title")),
      languageButton(),
      make("p", {}, say("web-tagline")),
    ),
    list.node,
    make(
      "div",
      { className: "ways" },
      button(say("web-play-robot"), () => start("robot"), { tone: "primary", symbol: "robot" }),
      button(say("web-invite"), () => start("link"), { symbol: "friend" }),
      optionsButton(),
    ),
    make(
      "nav",
      {},
      button(say("web-rules"), openRules, { tone: "quiet", symbol: "book" }),
      button(say("web-glossary"), openGlossary, { tone: "quiet", symbol: "glossary" }),
      button(say("web-ask"), () => openGlossary({ asking: true }), {
        tone: "quiet",
        symbol: "explain",
      }),
      uploadButton(),
      sandbox && make("a", { className: "quiet", href: "/chat" }, icon("chat"), say("web-sandbox")),
    ),
  );
  return { node, leave: () => list.stop() };
}
