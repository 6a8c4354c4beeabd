// The player's games, on the first screen. The list lies on the board, so that nothing moves under
// a finger when it arrives.

import { illustration } from "./board/board.js";
import { make, refresh } from "./elements.js";
import { attempt } from "./line.js";
import { memory } from "./memory.js";
import { go } from "./navigation.js";
import { say, words } from "./words.js";

/** @import {OwnTable} from "./protocol.js" */

const AGAIN_MS = 10_000;

/**
 * @param {{title: string, about?: string, badge: string, urgent: boolean}} texts
 * @param {Partial<HTMLButtonElement>} properties
 */
function row({ title, about, badge, urgent }, properties) {
  const className = urgent ? "plain on-turn" : "plain";
  const text = make("span", {}, make("b", {}, title), make("small", {}, about));
  return make("li", {}, make("button", { className, ...properties }, text, make("em", {}, badge)));
}

/** @param {OwnTable} table */
function tableRow({ id, opponent, about, state }) {
  const urgent = state === "on-turn" || state === "rematch";
  const texts = { title: opponent, about, badge: say(`web-${state}`), urgent };
  return row(texts, { value: id, onclick: () => go(id) });
}

/** @param {OwnTable} table */
const isNews = ({ id, state }) => !["won", "lost"].includes(state) || !memory.seen.includes(id);

export class OwnTables {
  node = illustration(words.opening);
  #list = make("ul", {
    className: "own-tables",
    ariaLabel: say("web-your-games"),
    dir: document.dir,
  });
  /** @type {OwnTable[]} */
  #tables = [];
  #timer = setInterval(() => this.#load(), AGAIN_MS);
  #stopped = new AbortController();

  constructor() {
    for (const chance of ["online", "visibilitychange"]) {
      addEventListener(chance, () => this.#load(), { signal: this.#stopped.signal });
    }
    this.#load();
  }

  stop() {
    clearInterval(this.#timer);
    this.#stopped.abort();
  }

  async #load() {
    if (document.hidden) return;
    const { tables } = (await attempt("/tables/mine")) ?? {};
    this.#tables = tables ?? this.#tables;
    const failure = { title: say("web-no-list"), badge: say("web-try-again"), urgent: true };
    refresh(
      this.#list,
      !tables && row(failure, { name: "again", onclick: () => this.#load() }),
      ...this.#tables.filter(isNews).map(tableRow),
    );
    if (!this.#list.childElementCount) this.#list.remove();
    else if (!this.#list.parentNode) this.node.append(this.#list);
  }
}
