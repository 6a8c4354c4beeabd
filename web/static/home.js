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
import { uploadButton } from "./past/opening.js";
import { setup } from "./setup.js";
import { initData } from "./telegram.js";
import { say, words } from "./words.js";

let opening = false;

/** @param {"robot" | "link"} way */
async function start(way) {
  if (opening) return;
  opening = true;
  const { rule_set, length, name } = memory;
  const request = newRequest();
  const { table, refusal } = await post("/tables", { way, rule_set, length, name, request });
  opening = false;
  if (table) go(table);
  if (refusal) toast(refusal);
}

/** @param {import("./protocol.js").OwnTable} table */
function ownTable({ id, opponent, about, on_turn }) {
  const row = make(
    "button",
    { className: on_turn ? "plain on-turn" : "plain", onclick: () => go(id) },
    make("span", {}, make("b", {}, opponent), make("small", {}, about)),
    make("em", {}, say(on_turn ? "web-on-turn" : "web-waiting")),
  );
  return make("li", {}, row);
}

/** The list lies on the board, so that nothing moves under a finger when it arrives. */
function boardWithOwnTables() {
  const board = illustration(words.opening);
  post("/tables/mine").then(({ tables }) => {
    const list = { className: "own-tables", ariaLabel: say("web-your-games"), dir: document.dir };
    if (tables?.length) board.append(make("ul", list, ...tables.map(ownTable)));
  });
  return board;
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
  return make(
    "div",
    { className: "home" },
    make(
      "header",
      {},
      make("h1", {}, say("web-title")),
      languageButton(),
      make("p", {}, say("web-tagline")),
    ),
    boardWithOwnTables(),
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
}
