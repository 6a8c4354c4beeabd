// The dice, the cube, and the rosettes on the halves where neither lies.

import { draw, fill } from "../elements.js";
import { number } from "../words.js";
import { at, layout } from "./layout.js";
import { placed, tumble } from "./motion.js";

/** @import {Picture} from "../protocol.js" */

/** The pips of each face, as places in a grid of three by three. */
const FACES = ["", "4", "26", "246", "0268", "02468", "023568"];
const TABLET = 100;

/** @param {number} face */
function die(face) {
  const pips = [...FACES[face]].map(Number).map((place) =>
    draw("circle", {
      cx: 25.5 * ((place % 3) - 1),
      cy: 25.5 * (Math.floor(place / 3) - 1),
      r: face === 1 ? 13.5 : 10,
    }),
  );
  return draw("g", {}, draw("g", {}, draw("use", { href: "#tablet" }), ...pips));
}

export class Dice {
  #rosettes = layout.throws.map((spot) => draw("use", { href: "#rosette", transform: at(spot) }));
  inlay = draw(
    "g",
    { class: "rosettes" },
    draw("use", { href: "#rosette", transform: `${at(layout.centre)} scale(.65)` }),
    ...this.#rosettes,
  );
  #value = draw("text");
  #cube = draw("g", { display: "none" }, draw("use", { href: "#tablet" }), this.#value);
  #dice = draw("g");
  node = draw("g", {}, this.#dice, this.#cube);
  /** @type {string | null} */
  #roll = null;

  /**
   * @param {Picture} picture
   * @param {boolean} thrown Whether a new roll is seen to fall.
   * @returns The milliseconds until the dice lie still.
   */
  show({ dice, side, bottom, cube }, thrown) {
    const near = side === bottom;
    this.#rosettes[Number(near)].classList.toggle("covered", dice.length > 0);
    this.#rosettes[Number(!near)].classList.toggle("covered", Boolean(cube?.offered));
    this.#showCube(cube);
    const roll = `${side} ${near} ${dice.map(([face]) => face)}`;
    let time = 0;
    if (roll !== this.#roll) {
      const nodes = dice.map(([face], index) => {
        const { size, spots } = layout.dice[dice.length];
        const [node, spot] = [die(face), spots[Number(near)][index]];
        node.setAttribute("class", `die side-${side}`);
        node.style.transform = placed(spot, size / TABLET);
        if (thrown) time = Math.max(time, tumble(node, spot, size / TABLET, near));
        return node;
      });
      fill(this.#dice, ...nodes);
      this.#roll = roll;
    }
    dice.forEach(([, unused], n) => this.#dice.children[n].classList.toggle("used", !unused));
    return time;
  }

  /** @param {Picture["cube"]} cube */
  #showCube(cube) {
    this.#cube.setAttribute("display", cube ? "inline" : "none");
    if (!cube) return;
    const colour = cube.offered ? "offered" : cube.owner === null ? "" : `side-${cube.owner}`;
    this.#cube.setAttribute("class", `cube ${colour}`);
    this.#cube.style.transform = placed(cube.spot, cube.offered ? 1 : 0.76);
    this.#value.textContent = number(cube.value);
  }
}
