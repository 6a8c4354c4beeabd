/** Follows the steps that the bot has listed. Which are legal is never worked out here. */

import { BAR, OFF, count, isCapital, letterOf, pointOf } from "./letters.js";

/** @import { Plays, Turn } from "./protocol.d.ts" */

/** @type {(step: string, dice: number[]) => number} */
const targetOf = (step, dice) => Math.max(OFF, pointOf(step) - dice[isCapital(step) ? 0 : 1]);

/**
 * The checkers after some steps of a turn.
 * @type {(turn: Turn, made: string) => string}
 */
export const checkersAfter = ([checkers, mine, dice], made) => {
  for (const step of made) {
    const target = targetOf(step, dice);
    checkers = checkers.replace(letterOf(pointOf(step), mine), letterOf(target, mine));
    checkers = checkers.replace(letterOf(BAR - target, !mine), letterOf(BAR, !mine));
  }
  return checkers;
};

/**
 * The steps that may follow those made, the higher die's first. `widget/steps.py` has the format.
 * @type {(plays: Plays, made: string) => string[]}
 */
export const stepsAfter = ({ length, switches, onlyAfter }, made) => {
  let switched = "";
  if (made.length < length && (onlyAfter ?? made) === made) {
    for (const entry of switches.split(" ")) {
      const [needed, steps] = entry.split(".");
      if ([...needed].every((step) => count(needed, step) <= count(made, step))) switched += steps;
    }
  }
  return [...new Set(switched)].filter((step) => count(switched, step) % 2).sort();
};

/**
 * Where one checker can go, and by which steps: the fewest, and then those that hit least.
 * The first entry is its step with the higher die that it can play.
 * @type {(plays: Plays, turn: Turn, made: string, source: number) => Map<number, string>}
 */
export const routesFrom = (plays, turn, made, source) => {
  const [, , dice] = turn;
  /** @type {Map<number, string>} */
  const routes = new Map();
  /** @type {(route: string) => number} */
  const cost = (route) =>
    route.length + count(checkersAfter(turn, made + route), letterOf(BAR, false));
  /** @type {[point: number, route: string][]} */
  const reached = [[source, ""]];
  for (const [point, route] of reached) {
    for (const step of stepsAfter(plays, made + route)) {
      if (pointOf(step) === point) {
        const target = targetOf(step, dice);
        const known = routes.get(target);
        if (!known || cost(route + step) < cost(known)) routes.set(target, route + step);
        reached.push([target, route + step]);
      }
    }
  }
  return routes;
};
