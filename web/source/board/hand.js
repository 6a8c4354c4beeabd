// Picking a checker up and putting it down. It knows only the moves that the server offered.

import { draw, make, refresh } from "../elements.js";
import { followArrowKeys, followPointer } from "./gestures.js";
import { HEIGHT, OFF, WIDTH, at, layout, placeOf, rectangle, spotOf } from "./layout.js";

/**
 * @import {Move, Picture, Spot} from "../protocol.js"
 * @import {Board} from "./board.js"
 */

/** How far beside a place a finger may land. On a phone a point is narrower than a finger. */
const REACH = 36;

/** @param {number} point */
function placeButton(point) {
  const { x, y, width, height } = rectangle(placeOf(true, point).area);
  const node = make("button", { className: "place", hidden: true });
  node.dataset.point = String(point);
  Object.assign(node.style, {
    left: `${(100 * x) / WIDTH}%`,
    top: `${(100 * y) / HEIGHT}%`,
    width: `${(100 * width) / WIDTH}%`,
    height: `${(100 * height) / HEIGHT}%`,
  });
  return node;
}

/**
 * @param {Spot} spot
 * @param {number[]} points
 */
function nearest([x, y], points) {
  const distances = points.map((point) => {
    const [left, top, right, bottom] = placeOf(true, point).area;
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  });
  const least = Math.min(...distances);
  return least <= REACH ? points[distances.indexOf(least)] : null;
}

export class Hand {
  #buttons = layout.places[1].map((_, point) => placeButton(point));
  /** @type {Move[]} */
  #moves = [];
  /** @type {Picture | null} */
  #picture = null;
  /** @type {number | null} */
  #picked = null;
  /** @type {Spot[] | null} Taps made while the last move was still on its way to the server. */
  #early = null;
  #board;
  #play;

  /**
   * @param {Board} board
   * @param {(routes: Move[]) => void} play Gets all the moves between the two chosen places.
   */
  constructor(board, play) {
    this.#board = board;
    this.#play = play;
    board.node.append(...[...this.#buttons].reverse());
    followPointer(board.node, {
      tap: (spot) => this.#tap(spot),
      grab: (spot) => this.#grab(spot),
      drag: (spot) => this.#picked !== null && board.checkers.hold(this.#picked, spot),
      drop: (spot) => this.#drop(spot),
    });
    followArrowKeys(board.node);
    board.node.addEventListener("keydown", ({ key }) => key === "Escape" && this.#putBack());
  }

  /**
   * @param {Move[]} moves
   * @param {Picture | null} picture
   */
  offer(moves, picture) {
    if (moves === this.#moves) return;
    this.#moves = moves;
    this.#picture = picture;
    this.#pick(null);
  }

  keepEarlyTaps() {
    this.#early ??= [];
  }

  forgetEarlyTaps() {
    this.#early = null;
  }

  /** If they make a move, those after it are early once more. */
  playEarlyTaps() {
    const taps = this.#early ?? [];
    this.forgetEarlyTaps();
    for (const spot of taps) this.#tap(spot);
  }

  get #sources() {
    return [...new Set(this.#moves.map(({ source }) => source))];
  }

  get #onward() {
    return this.#moves.filter(({ source }) => source === this.#picked);
  }

  get #targets() {
    return this.#onward.map(({ target }) => target);
  }

  /** @param {Spot} spot */
  #tap(spot) {
    if (this.#early) return void this.#early.push(spot);
    const point = nearest(spot, [...this.#targets, ...this.#sources]);
    if (point === null || point === this.#picked) this.#pick(null);
    else if (this.#targets.includes(point)) this.#put(point);
    else this.#pick(point, () => this.#targets[0]);
  }

  /** @param {Spot} spot */
  #grab(spot) {
    this.#early?.push(spot);
    const point = nearest(spot, this.#sources);
    if (point !== null) this.#pick(point);
    return point !== null || this.#early !== null;
  }

  /** @param {Spot | null} spot */
  #drop(spot) {
    if (spot) this.#early?.push(spot);
    if (this.#picked === null || !this.#picture) return;
    const point = spot && nearest(spot, [this.#picked, ...this.#targets]);
    if (point !== null && point !== this.#picked) this.#put(point);
    else this.#board.checkers.show(this.#picture);
  }

  /** @param {number} point */
  #put(point) {
    this.#play(this.#onward.filter(({ target }) => target === point));
  }

  #putBack() {
    const picked = this.#picked;
    if (picked !== null) this.#pick(null, () => picked);
  }

  /**
   * @param {number | null} point
   * @param {() => number} [next] Where the focus goes, for someone at the keyboard.
   */
  #pick(point, next) {
    const keyed = this.#board.node.querySelector(":focus-visible");
    // With a single checker to choose from, the choice would be a wasted tap.
    this.#picked = this.#sources.length === 1 ? this.#sources[0] : point;
    this.#buttons.forEach((button, place) => {
      const put = this.#onward.find(({ target }) => target === place)?.put;
      const label = put ?? this.#moves.find(({ source }) => source === place)?.pick;
      button.hidden = !label;
      button.className = put ? "place target" : "place source";
      button.setAttribute("aria-label", label ?? "");
      if (put) button.removeAttribute("aria-pressed");
      else button.setAttribute("aria-pressed", String(place === this.#picked));
    });
    this.#light();
    if (next && keyed) this.#buttons[next()].focus();
  }

  #light() {
    const counts = this.#picture?.checkers[this.#picture.bottom] ?? [];
    /** @type {(point: number, below: number, kind: string) => SVGElement} */
    const ring = (point, below, kind) =>
      draw("circle", { class: kind, r: 30, transform: at(spotOf(true, point, below)) });
    const beams = [...new Set(this.#targets)].map((point) =>
      draw("rect", { class: "beam", rx: 12, ...rectangle(placeOf(true, point).area) }),
    );
    const landings = this.#onward.map(
      ({ target, hits }) =>
        target !== OFF && ring(target, counts[target], hits ? "landing hits" : "landing"),
    );
    const sources = this.#picked === null ? this.#sources : [this.#picked];
    const kind = this.#picked === null ? "movable" : "picked";
    const [below, above] = this.#board.lights;
    refresh(below, ...beams);
    refresh(above, ...landings, ...sources.map((point) => ring(point, counts[point] - 1, kind)));
    this.#board.node.classList.toggle("choosing", sources.length < this.#sources.length);
  }
}
