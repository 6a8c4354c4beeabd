// A game's winning chances from move to move, with a dot on each error. Dragging steps through it.

import { draw, fill, make } from "../elements.js";
import { percent, say } from "../words.js";

/** @import {Moment} from "./views.js" */

export class Graph {
  /** @type {number[]} */
  #wins = [];
  #plot = draw("svg", { "aria-hidden": "true" });
  #chance = make("span", { dir: document.dir });
  #slider = make("input", { type: "range", min: "0", ariaLabel: say("web-replay-move") });
  node = make("div", { className: "graph", dir: "ltr" }, this.#plot, this.#chance, this.#slider);

  /** @param {(index: number) => void} choose */
  constructor(choose) {
    this.#slider.oninput = () => choose(this.#slider.valueAsNumber);
  }

  /**
   * @param {Moment[]} moments
   * @param {number} side Whose chances they are.
   */
  plot(moments, side) {
    let latest = 0.5;
    this.#wins = moments.map(({ win }) => (latest = win ?? latest));
    this.#slider.max = String(moments.length - 1);
    const spots = this.#wins.map((win, n) => [
      (100 * n) / (moments.length - 1 || 1),
      100 - 100 * win,
    ]);
    const area = draw("path", { d: `M0 100L${spots.join("L")}V100z` });
    const dots = moments.map(({ error, side: whose }, n) => {
      const [cx, cy] = spots[n].map((share) => `${share}%`);
      const look = { r: whose === side ? 4.5 : 2.5, "data-mark": error?.mark ?? "" };
      return error && draw("circle", { cx, cy, ...look });
    });
    this.node.dataset.side = String(side);
    fill(
      this.#plot,
      draw("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, area),
      draw("line", { x2: "100%", y1: "50%", y2: "50%" }),
      ...dots,
    );
  }

  /**
   * @param {number} index
   * @param {boolean} known Whether this moment has a figure of its own.
   */
  point(index, known) {
    const figure = percent(this.#wins[index]);
    this.#slider.value = String(index);
    fill(this.#chance, known && `${say("web-replay-chance")} ${figure}${say("web-percent")}`);
  }
}
