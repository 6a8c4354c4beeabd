// The coach's review: its progress, then each player's rating and costliest mistakes.

import { illustration } from "../board/board.js";
import { fill, make } from "../elements.js";
import { openSheet } from "../sheet.js";
import { say } from "../words.js";

/** @import {Answer, Mistake, Review} from "../protocol.js" */

/** @param {Mistake} mistake */
function comparison({ where, cost, boards, why }) {
  const figures = boards.map(([caption, picture]) =>
    make("figure", {}, make("figcaption", {}, caption), illustration(picture)),
  );
  const summary = make("summary", {}, make("b", {}, where), make("span", {}, cost));
  const reasons = why.map((line) => make("p", {}, line));
  return make(
    "details",
    {},
    summary,
    make("div", { className: "figures" }, ...figures),
    ...reasons,
  );
}

/** @param {Review["standings"][number]} standing */
function section({ name, side, performance, mistakes }, place = 0) {
  const rows = mistakes.map(comparison);
  if (rows.length && place === 0) rows[0].open = true;
  return make(
    "section",
    {},
    make("h3", {}, make("span", { className: `chip side-${side}` }), name),
    make("p", {}, performance),
    ...rows,
    !rows.length && make("p", {}, say("web-no-mistakes")),
  );
}

export class ReviewSheet {
  /** @type {HTMLElement | null} The sheet's body, while the review is still to come. */
  #body = null;
  #asking = false;
  #order;

  /** @param {() => Promise<Answer>} order */
  constructor(order) {
    this.#order = order;
  }

  open() {
    this.#body = openSheet(say("button-review"));
    this.#body.classList.add("wide");
    this.#showProgress(0);
    this.resume();
  }

  /** A new connection knows nothing of the review that the old one was following. */
  async resume() {
    if (!this.#body || this.#asking) return;
    this.#asking = true;
    const { refusal } = await this.#order();
    this.#asking = false;
    if (refusal) this.#finish(make("p", {}, refusal));
  }

  /** @param {Review} review */
  show({ percent, standings, refusal }) {
    if (refusal) this.#finish(make("p", {}, refusal));
    else if (standings.length) this.#finish(...standings.map(section));
    else this.#showProgress(percent);
  }

  /** @param {number} value */
  #showProgress(value) {
    const bar = make("progress", { max: 100, value });
    if (this.#body)
      fill(this.#body, make("label", { className: "field" }, say("web-reviewing"), bar));
  }

  /** @param {HTMLElement[]} content */
  #finish(...content) {
    if (this.#body) fill(this.#body, ...content);
    this.#body = null;
  }
}
