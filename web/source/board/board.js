// A board that shows pictures, and moves from one to the next.

import { draw, make, refresh } from "../elements.js";
import { setup } from "../setup.js";
import { arrows } from "./arrows.js";
import { Checkers } from "./checkers.js";
import { Dice } from "./dice.js";
import { overCheckers, underCheckers } from "./figures.js";
import { HEIGHT, WIDTH } from "./layout.js";

/** @import {Picture, Route} from "../protocol.js" */

export class Board {
  checkers = new Checkers();
  /** For whoever adds to the picture: a layer below the checkers, and one above them. */
  lights = [draw("g"), draw("g")];
  #rests = 0;
  #dice = new Dice();
  #under = draw("g");
  #over = draw("g");
  #arrows = draw("g", { class: "arrows" });
  #pieces = draw(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}` },
    this.#dice.inlay,
    this.#under,
    this.lights[0],
    this.#dice.node,
    this.checkers.node,
    this.#arrows,
    this.#over,
    this.lights[1],
  );
  // As an image of its own, the wood is painted once and not with every moving checker.
  node = make(
    "div",
    { className: "board", dir: "ltr" },
    make("img", { src: setup.urls["board.svg"], alt: "", width: WIDTH, height: HEIGHT }),
    this.#pieces,
  );

  /**
   * @param {Picture} picture
   * @param {Route[]} routes
   * @returns The milliseconds until the checkers have arrived.
   */
  show(picture, routes = picture.routes) {
    this.node.classList.toggle("mirrored", picture.home_on_left);
    this.#pieces.setAttribute("role", "img");
    this.#pieces.setAttribute("aria-label", picture.description);
    refresh(this.#under, ...underCheckers(picture));
    refresh(this.#over, ...overCheckers(picture));
    refresh(this.#arrows, ...arrows(routes));
    const landing = this.checkers.show(picture);
    const time = Math.max(landing, this.#dice.show(picture, this.node.isConnected));
    this.#rests = Math.max(this.#rests, performance.now() + time);
    return landing;
  }

  /** The milliseconds until everything has come to rest. */
  get unrest() {
    return Math.max(0, this.#rests - performance.now());
  }
}

/** @param {Picture} picture */
export function illustration(picture) {
  const board = new Board();
  board.show(picture);
  return board.node;
}
