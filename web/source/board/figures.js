// The numbers on the board, and the light that an illustration shines on it.

import { draw } from "../elements.js";
import { number } from "../words.js";
import { BAR, HEIGHT, OFF, at, layout, placeOf, rectangle, spotOf } from "./layout.js";

/** @import {Picture, Spot} from "../protocol.js" */

const SIDES = [0, 1];

/** @type {(spot: Spot, value: number, kind: string) => SVGElement} */
const figure = ([x, y], value, kind) => draw("text", { x, y, class: kind }, number(value));

/** @type {(spot: Spot, width: number, text: string, kind: string) => SVGElement} */
const plate = (spot, width, text, kind) =>
  draw(
    "g",
    { class: `plate ${kind}`, transform: at(spot) },
    draw("rect", { x: -width / 2, y: -21, width, height: 42, rx: 9 }),
    draw("text", {}, text),
  );

/**
 * The point numbers, and the marked places.
 * @param {Picture} picture
 */
export function underCheckers({ numbered_for, bottom, marks }) {
  return layout.places[Number(numbered_for === bottom)].flatMap(({ label, area }, point) => {
    const lit = marks.includes(point);
    return [
      lit && draw("rect", { class: "mark", rx: 10, ...rectangle(area) }),
      label && point !== OFF && figure(label, point, lit ? "number lit" : "number"),
    ];
  });
}

/**
 * Pip counts, scores, and the count of each tray and of each stack that is taller than it looks.
 * @param {Picture} picture
 */
export function overCheckers({ checkers, bottom, pips, scores }) {
  return SIDES.flatMap((side) => {
    const near = side === bottom;
    const counts = checkers[side].map((count, point) => {
      const { label, spots } = placeOf(near, point);
      if (point === OFF) return count > 0 && label && figure(label, count, "number");
      const tall = count > spots.length;
      return tall && figure(spotOf(near, point, count), count, `count side-${side}`);
    });
    const score = scores[side];
    return [
      ...counts,
      side in pips && plate(layout.pips[Number(near)], 68, number(pips[side]), `side-${side}`),
      score && plate(layout.scores[Number(near)], 20 + 18 * score.length, score, `side-${side}`),
    ];
  });
}

/**
 * A mistake's `?` or `??`, in the middle of the bar, where no checker and no die ever lies.
 * @param {string} mark
 */
export function errorBadge(mark) {
  const [x] = spotOf(true, BAR, 0);
  return draw(
    "g",
    { class: "error-badge", "data-mark": mark, transform: at([x, HEIGHT / 2]) },
    draw("circle", { r: 38 }),
    draw("text", {}, mark),
  );
}
