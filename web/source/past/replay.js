// A match that is over, to step through: its errors, the best plays, and the winning chances.

import { Board } from "../board/board.js";
import { errorBadge } from "../board/figures.js";
import { button, iconButton, toast } from "../controls.js";
import { fill, make, refresh } from "../elements.js";
import { noteInAddress } from "../history.js";
import { post } from "../line.js";
import { go, languageButton } from "../navigation.js";
import { say } from "../words.js";
import { Graph } from "./graph.js";
import { openMoves, openStudy } from "./sheets.js";

/** @import {Moment, ReplayView} from "./views.js" */

const AGAIN_MS = 3000;

/** Finds a decision, or else the moment after it. */
const at = (/** @type {number} */ wanted) => (/** @type {Moment[]} */ moments) =>
  moments.findIndex(({ number }) => number >= wanted);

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
  #story = make("div", { className: "told", role: "status", tabIndex: 0 });
  #nextMistake = button(say("web-next-mistake"), () => this.#toMistake(), { tone: "primary" });
  #worst = button(say("web-worst-mistake"), () => this.#toWorst(), { tone: "quiet" });
  #study = button(say("web-study"), () => this.#openStudy(), { tone: "quiet" });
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
      make(
        "nav",
        {},
        button(say("web-moves"), () => this.#openMoves(), { tone: "quiet" }),
        this.#study,
        this.#worst,
      ),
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
    const query = new URLSearchParams(location.search);
    this.#load(
      Math.max(1, parseInt(query.get("game") ?? "") || 1),
      at(Number(query.get("at") ?? -1)),
    );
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
    at(this.#view?.moments[this.#index].number ?? -1)(moments);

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
      [this.#view, this.#game, this.#side, this.#index] = [
        view,
        Math.min(game, view.games.length),
        side,
        index,
      ];
    }
    if (!this.#view) return;
    this.#showMatch(this.#view);
    if (this.#view.percent < 100 && !(view && refusal))
      this.#timer = setTimeout(() => this.#load(this.#game, this.#samePlace), AGAIN_MS);
  }

  /** @param {ReplayView} view */
  #showMatch({ players, games, moments, percent, worst }) {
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
    this.#worst.disabled = !worst;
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

  #openMoves() {
    if (this.#view) openMoves(this.#view.moments, this.#index, (index) => this.#go(index));
  }

  #openStudy() {
    if (this.#view) openStudy(this.#link, this.#view.moments[this.#index], this.#view.rule_set);
  }

  #toWorst() {
    if (this.#view?.worst) this.#load(this.#view.worst[0], at(this.#view.worst[1]));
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
    noteInAddress(`?side=${this.#side}&game=${this.#game}&at=${number}`);
    this.#study.disabled = !this.#view.moments[index].position;
    this.#board.show(error && best ? error.picture : picture);
    fill(this.#board.lights[1], error && !best && errorBadge(error.mark));
    this.#board.node.classList.toggle("best", best);
    this.#graph.point(index, win !== null);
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
    if (error) setTimeout(() => this.node.isConnected && this.#explain(number), 150);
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
