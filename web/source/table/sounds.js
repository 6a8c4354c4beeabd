// Which sound a change at the table makes.

import { BAR } from "../board/layout.js";
import { sound } from "../sound.js";

/** @import {Picture, View} from "../protocol.js" */

/** @param {Picture} picture */
const roll = ({ side, dice }) => `${side} ${dice.map(([face]) => face)}`;

/**
 * @param {Picture} old
 * @param {Picture} now
 * @param {number} landing The milliseconds until the checkers have arrived.
 */
export function soundPieces(old, now, landing) {
  const hit = now.checkers.some((counts, side) => counts[BAR] > old.checkers[side][BAR]);
  if (String(now.checkers) !== String(old.checkers)) sound(hit ? "hit" : "checker", landing);
  if (now.dice.length && roll(now) !== roll(old)) sound("dice");
}

/** @param {View} view */
const offer = ({ notice, buttons }) =>
  notice ?? buttons.find(({ command }) => ["take", "accept"].includes(command.type))?.label;

/**
 * @param {View} old
 * @param {View} now
 */
export function soundNews(old, now) {
  if (now.stage === "over" && old.stage === "playing") {
    sound(now.side === null || now.side === now.winner ? "won" : "lost");
  } else if (offer(now) && offer(now) !== offer(old)) {
    sound("offer");
  }
}
