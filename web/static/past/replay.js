// A match that is over, to step through: its errors, the best plays, and the winning chances.

import { Board } from "../board/board.js";
import { button, iconButton, toast } from "../controls.js";
import { fill, make, refresh } from "../elements.js";
import { post } from "../line.js";
import { go, languageButton } from "../navigation.js";
import { say } from "../words.js";
import { Graph } from "./graph.js";

/** @import {Moment, ReplayView} from "./views.js" */

const AGAIN_MS = 3000;

export class ReplayScreen {
  /** @type {ReplayView | null} */
  #view = null;
  #link;
  #side = Number(new URLSearchParams(location.search).get("side") === "1");
  #game = 1;
  #index = 0;
  #showsBest = false;
  /** @type {Map<number, string[]>} By decision; empty while they are on their way. */
  #reasons = new Map();
  #timer = 0;
  #latestLoad = 0;
  #board = new Board();
  #graph = new Graph((index) => this.#go(index));
  #games = make("select", { ariaLabel: say("web-replay-game") });
  #players = make("div", { className: "sides" });
  #progress = make("progress", { max: 100, ariaLabel: say("web-reviewing") });
  #story = make("div", { className: "told", role: "status" });
  #nextMistake = button(say("web-next-mistake"), () => this.#toMistake(), { tone: "primary" });
  node = make(
    "div",
    { className: "replay" },
    make(
      "header",
      {},
      iconButton("home", say("web-home"), () => go(null)),
      this.#games,
      languageButton(),
    ),
    this.#players,
    this.#board.node,
    this.#graph.node,
    this.#progress,
    this.#story,
    make(
      "footer",
      { dir: "ltr" },
      iconButton("previous", say("web-previous"), () => this.#step(-1)),
      this.#nextMistake,
      iconButton("next", say("web-next"), () => this.#step(1)),
    ),
  );

  /** @param {string} link */
  constructor(link) {
    this.#link = link;
    this.#games.onchange = () => this.#load(this.#games.selectedIndex + 1, () => 0);
    addEventListener("keydown", this.#key);
    this.#load(1, () => 0);
  }

  leave() {
    this.#latestLoad++;
    clearTimeout(this.#timer);
    removeEventListener("keydown", this.#key);
  }

  /** @param {KeyboardEvent} event */
  #key = ({ key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !(/** @type {Element} */ (target).matches("input, select"))) this.#step(by);
  };

  /** Where the present moment is in a newer list, to which the analysis may have added some. */
  #samePlace = (/** @type {Moment[]} */ moments) =>
    moments.findIndex(({ number }) => number >= (this.#view?.moments[this.#index].number ?? -1));

  /**
   * @param {number} game
   * @param {(moments: Moment[]) => number} place
   */
  async #load(game, place, side = this.#side) {
    clearTimeout(this.#timer);
    const turn = ++this.#latestLoad;
    /** @type {{view?: ReplayView, refusal?: string}} */
    const { view, refusal } = await post("/replays/game", { link: this.#link, game, side });
    if (turn !== this.#latestLoad) return;
    if (refusal && (view || this.#view)) toast(refusal);
    else if (refusal) fill(this.#story, make("h1", {}, refusal));
    this.#progress.hidden = Boolean(refusal) || view?.percent === 100;
    if (view) {
      const index = Math.max(0, place(view.moments));
      this.#showsBest &&= place === this.#samePlace;
      [this.#view, this.#game, this.#side, this.#index] = [view, game, side, index];
    }
    if (!this.#view) return;
    this.#showMatch(this.#view);
    if (this.#view.percent < 100 && !(view && refusal))
      this.#timer = setTimeout(() => this.#load(this.#game, this.#samePlace), AGAIN_MS);
  }

  /** @param {ReplayView} view */
  #showMatch({ players, games, moments, percent }) {
    const sides = players.map(([name, pr], side) => {
      const onclick = () => this.#load(this.#game, this.#samePlace, side);
      return make(
        "button",
        { ariaPressed: String(side === this.#side), onclick },
        make("span", { className: `chip side-${side}` }),
        make("span", {}, make("b", {}, name), make("small", {}, pr)),
      );
    });
    refresh(this.#players, ...sides);
    refresh(this.#games, ...games.map(([title]) => make("option", {}, title)));
    this.#games.selectedIndex = this.#game - 1;
    this.#progress.value = percent;
    this.#nextMistake.disabled = !games.some(([, erred]) => erred);
    this.#graph.plot(moments, this.#side);
    this.node.classList.add("loaded");
    this.#go(this.#index, this.#showsBest);
  }

  /** @param {number} by */
  #step(by) {
    const [index, game] = [this.#index + by, this.#game + by];
    if (this.#view?.moments[index]) this.#go(index);
    else if (this.#view?.games[game - 1]) this.#load(game, (all) => (by < 0 ? all.length - 1 : 0));
  }

  /** The chosen side's next one, and after the last the first again. */
  #toMistake() {
    if (!this.#view) return;
    /** @type {(moments: Moment[], after?: number) => number} */
    const find = (moments, after = -1) =>
      moments.findIndex(({ error, side }, n) => n > after && error && side === this.#side);
    const index = find(this.#view.moments, this.#index);
    const erred = this.#view.games.flatMap(([, erred], n) => (erred ? n + 1 : []));
    if (index >= 0) this.#go(index);
    else this.#load(erred.find((game) => game > this.#game) ?? erred[0], find);
  }

  /** @param {number} index */
  #go(index, best = false) {
    if (!this.#view) return;
    [this.#index, this.#showsBest] = [index, best];
    const { number, picture, lines, error, win } = this.#view.moments[index];
    this.#board.show(error && best ? error.picture : picture);
    this.#board.node.dataset.mark = error && !best ? error.mark : "";
    this.#board.node.classList.toggle("best", best);
    this.#graph.point(index, win !== null || this.#view.percent === 100);
    const choices = (error ? [error.made, error.best] : []).map((label, isBest) => {
      const onclick = () => this.#go(this.#index, Boolean(isBest));
      return make("button", { ariaPressed: String(best === Boolean(isBest)), onclick }, label);
    });
    refresh(
      this.#story,
      ...lines.map((line) => make("p", {}, line)),
      ...choices,
      ...(this.#reasons.get(number) ?? []).map((line) => make("small", {}, line)),
    );
    // Not for each error that a finger passes on the graph.
    if (error) setTimeout(() => this.#explain(number), 150);
  }

  /** @param {number} number */
  async #explain(number) {
    if (this.#reasons.has(number) || this.#view?.moments[this.#index].number !== number) return;
    this.#reasons.set(number, []);
    const { lines } = await post("/replays/reasons", { link: this.#link, number });
    if (!lines) return void this.#reasons.delete(number);
    this.#reasons.set(number, lines);
    this.#go(this.#index, this.#showsBest);
  }
}
