/** The moments of a match that the board passes through when it replays what has happened. */

import { checkersAfter } from "./steps.js";

/** @import { State, Turn } from "./protocol.d.ts" */
/**
 * A turn and the steps of it to show. With `before`, the opponent's checkers that did not stand
 * so then are marked.
 * @typedef {[turn: Turn, made: string, before?: string]} Frame
 */

/** @type {(state: State) => Turn} */
export const presentTurn = ({ turns }) => turns[turns.length - 1];

/** @type {(state: State, made: string) => Frame} */
export const presentFrame = (state, made) => {
  const turn = presentTurn(state);
  const last = state.turns.at(-2);
  // The last turn may be of the game before.
  const leadsHere = last && [...checkersAfter(last, last[3].join(""))].sort().join("") === turn[0];
  return [turn, made, leadsHere && !made ? last[0] : ""];
};

/**
 * Each roll and each step that has been played since the board showed `old` with `made`.
 * @type {(next: State, old: State | null, made: string) => Frame[]}
 */
export const framesSince = ({ turns, played }, old, made) => {
  const [, , diceShown] = old ? presentTurn(old) : [];
  /** @type {Frame[]} */
  const frames = [];
  turns.slice(0, -1).forEach((turn, index, past) => {
    const [, , , moves] = turn;
    const ahead = played - past.length + index - (old?.played ?? -1);
    const first = ahead || !diceShown?.length ? 0 : made.length + 1;
    for (let steps = first; ahead >= 0 && steps <= moves.length; steps++) {
      frames.push([turn, moves.slice(0, steps).join("")]);
    }
  });
  return frames;
};
