// Where things lie on the board, in the units of the chat's picture.

import { setup } from "../setup.js";

/** @import {Spot} from "../protocol.js" */

export const { layout } = setup;
export const [WIDTH, HEIGHT] = layout.size;
export const OFF = 0;
export const BAR = 25;

/**
 * @param {boolean} near
 * @param {number} point
 */
export const placeOf = (near, point) => layout.places[Number(near)][point];

/**
 * The centre of a checker that has `below` others before it.
 * @param {boolean} near
 * @param {number} point
 * @param {number} below
 */
export function spotOf(near, point, below) {
  const { spots } = placeOf(near, point);
  return spots[Math.min(below, spots.length - 1)];
}

/** @param {Spot} spot */
export const at = ([x, y]) => `translate(${x} ${y})`;

/** @param {import("../protocol.js").Box} box */
export const rectangle = ([left, top, right, bottom]) => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});
