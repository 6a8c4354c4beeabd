// The thirty checkers. Given new counts, those that are too many travel to where some are missing.

import { draw } from "../elements.js";
import { BAR, OFF, placeOf, spotOf } from "./layout.js";
import { carry, placed } from "./motion.js";

/**
 * @import {Picture, Spot} from "../protocol.js"
 * @typedef {{node: SVGUseElement, spot: Spot | null, arriving: number}} Checker
 */

const CHECKERS = 15;

export class Checkers {
  node = draw("g");
  #bottom = 0;
  /** @type {Checker[][][]} By side and point. */
  #stacks = [0, 1].map(() => {
    const unplaced = Array.from({ length: CHECKERS }, () => ({
      node: draw("use"),
      spot: null,
      arriving: 0,
    }));
    return [unplaced, ...Array.from({ length: BAR }, () => [])];
  });

  /**
   * @param {Picture} picture
   * @returns The milliseconds until all have come to rest.
   */
  show({ checkers, bottom }) {
    this.#bottom = bottom;
    const hit = [0, 1].find((side) => checkers[side][BAR] > this.#stacks[side][BAR].length) ?? 1;
    const hitting = this.#arrange(1 - hit, checkers[1 - hit], 0);
    // A blot leaves only as the checker that hits it lands.
    return Math.max(hitting, this.#arrange(hit, checkers[hit], 0.7 * hitting));
  }

  /**
   * Keep the near side's top checker of a point under a finger.
   * @param {number} point
   * @param {Spot} spot
   */
  hold(point, spot) {
    const checker = this.#stacks[this.#bottom][point].at(-1);
    if (!checker) return;
    if (this.node.lastChild !== checker.node) this.node.append(checker.node);
    checker.spot = spot;
    checker.node.style.transform = placed(spot, 1.35);
  }

  /**
   * @param {number} side
   * @param {number[]} counts
   * @param {number} delay
   */
  #arrange(side, counts, delay) {
    const stacks = this.#stacks[side];
    const loose = stacks.flatMap((stack, point) => stack.splice(counts[point]));
    const times = stacks.flatMap((stack, point) => {
      stack.push(...loose.splice(0, counts[point] - stack.length));
      return stack.map((checker, below) => this.#send(checker, side, point, below, delay));
    });
    return Math.max(...times);
  }

  /**
   * @param {Checker} checker
   * @param {number} side
   * @param {number} point
   * @param {number} below
   * @param {number} delay
   */
  #send(checker, side, point, below, delay) {
    const near = side === this.#bottom;
    const [{ node, spot: from }, to] = [checker, spotOf(near, point, below)];
    if (from === to) return 0;
    checker.spot = to;
    this.node.append(node);
    node.style.transform = placed(to);
    const time = from ? carry(node, from, to, delay) : 0;
    // On a tall stack it would only pile one more shadow on the same spot.
    const piled = below >= placeOf(near, point).spots.length;
    /** @param {string} shape */
    const become = (shape) => node.setAttribute("href", `#${shape}${side}`);
    const arrive = () => become(point === OFF ? "slab" : piled ? "disc" : "checker");
    clearTimeout(checker.arriving);
    if (time) {
      become("checker");
      checker.arriving = setTimeout(arrive, time);
    } else {
      arrive();
    }
    return time;
  }
}
