/**
 * Puts the pieces on the board. Lengths are in em from the middle of the bar, as in `board.html`:
 * a checker is 2 across. A piece is made once and then moved, which is what makes it slide.
 */

import { BAR, OFF, count, isCapital, letterOf, pointOf } from "./letters.js";
import { checkersAfter } from "./steps.js";

/** @import { Marks } from "./protocol.d.ts" */
/** @import { Frame } from "./frames.js" */
/** @typedef {[x: number, y: number]} Spot */
/**
 * The points from which a checker can move, the one that has been picked, and where that can go.
 * @typedef {[sources: number[], held: number, routes: Map<number, string>]} Offer
 */

const STACK = 5;
const RAIL_Y = 12.8;
const TRAY_X = 14.4;
const THROW_X = 7;

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(style: "light" | "medium" | "heavy") => void} */
export const buzz = (style) => TelegramWidget.HapticFeedback.impactOccurred(style);

/** @type {Record<string, HTMLElement>} */
const pieces = {};
/** The reader's digits, unless they are the Latin ones. @type {string | undefined} */
let digits;
/** -1 on a board whose home is on the left. */
let rightwards = 1;

/** @type {(name: string, look: string, spot: Spot, text?: string | number | null) => HTMLElement} */
const put = (name, look, [x, y], text) => {
  const piece = (pieces[name] ??= byId("board").appendChild(document.createElement("i")));
  piece.className = look;
  piece.style.translate = `${x * rightwards}em ${y}em`;
  piece.textContent = `${text ?? ""}`.replace(/\d/g, (digit) => digits?.[+digit] ?? digit);
  return piece;
};

/**
 * Where a checker stands that has `below` others before it.
 * @type {(letter: string, below: number) => Spot}
 */
const spotOf = (letter, below) => {
  const point = pointOf(letter);
  const down = isCapital(letter) ? 1 : -1;
  const inward = 2 * Math.min(below, STACK - 1);
  if (point === OFF) return [TRAY_X, down * (11.7 - below / 2)];
  if (point === BAR) return [0, -down * (3 + inward)];
  const column = point > 12 ? 25 - point : point;
  return [(column > 6 ? 12 : 14) - 2 * column, (point > 12 ? -down : down) * (11 - inward)];
};

/**
 * Lays out the point numbers and the places that take a tap.
 * @type {(tap: (point: number) => void) => void}
 */
const layOut = (tap) => {
  for (let point = OFF; point <= BAR; point++) {
    const [x, y] = spotOf(letterOf(point, true), 0);
    const half = Math.sign(y);
    if (point % BAR) put(`number${point}`, "", [x, half * RAIL_Y], point);
    put(`area${point}`, "area", [x, half * 7]).onclick = () => tap(point);
  }
};

/** From the bottom of their stacks up. Those with the first fifteen IDs are the viewer's. */
let checkers = Array.from({ length: 30 }, (_, id) => ({ id, letter: "" }));

/**
 * Gives every checker its point, moving as few as can be and those from the tops of their stacks.
 * @type {(letters: string, mine: boolean) => void}
 */
const rearrange = (letters, mine) => {
  const vacant = [...letters].sort();
  const staying = checkers.filter(
    ({ letter }) => vacant.includes(letter) && vacant.splice(vacant.indexOf(letter), 1),
  );
  const leaving = checkers.filter((checker) => !staying.includes(checker));
  leaving.sort((one, other) => one.id - other.id);
  leaving.forEach((checker, index) => {
    if (checker.letter && vacant[index] === letterOf(BAR, !mine)) buzz("heavy");
    checker.letter = vacant[index];
  });
  checkers = [...staying, ...leaving];
};

/** @type {(near: boolean, marks: Marks) => string} */
const colourOf = (near, { dark }) => (near === dark ? "dark" : "light");

/** @type {(letters: string, marks: Marks, offer: Offer, before?: string) => void} */
const drawCheckers = (letters, marks, [sources, held], before) => {
  let stacked = "";
  for (const { id, letter } of checkers) {
    const point = pointOf(letter);
    const near = isCapital(letter);
    const below = count(stacked, letter);
    const top = point && below + 1 === count(letters, letter);
    let look = `${point ? "checker" : "slab"} ${colourOf(near, marks)}`;
    if (top) look += " top";
    if (top && near && sources.includes(point)) look += point === held ? " held" : " free";
    if (before && !near && point < BAR && below >= count(before, letter)) look += " moved";
    put(`checker${id}`, look, spotOf(letter, below), top && below >= STACK ? below + 1 : "");
    stacked += letter;
  }
};

/** @type {(letters: string, offer: Offer) => void} */
const drawLights = (letters, [, , routes]) => {
  for (let point = OFF; point < BAR; point++) {
    const letter = letterOf(point, true);
    put(`lit${point}`, routes.has(point) ? "lit" : "", spotOf(letter, count(letters, letter)));
  }
};

/** @type {(frame: Frame, marks: Marks) => void} */
const drawDice = ([[, mine, dice], made], marks) => {
  for (let index = 0; index < 4; index++) {
    const used =
      dice.length > 2 ? index < made.length : [...made].some((step) => isCapital(step) === !index);
    const look = `die face${dice[index]} ${colourOf(mine, marks)}${used ? " used" : ""}`;
    const x = (mine ? THROW_X : -THROW_X) + (2 * index + 1 - dice.length) * 1.45;
    put(`die${index}`, dice[index] ? look : "", [x, 0]);
  }
};

/** @type {(letters: string, marks: Marks) => void} */
const drawMarks = (letters, marks) => {
  const { scores, cube, place } = marks;
  [true, false].forEach((near, index) => {
    const y = near ? RAIL_Y : -RAIL_Y;
    let pips = 0;
    for (const letter of letters) if (isCapital(letter) === near) pips += pointOf(letter);
    put(`pips${index}`, `plate ${colourOf(near, marks)}`, [0, y], pips);
    put(`score${index}`, "score", [TRAY_X, y], scores[index]);
  });
  /** @type {Record<Marks["place"], Spot>} */
  const spots = { middle: [TRAY_X, 0], near: [TRAY_X, 3], far: [TRAY_X, -3], offered: [0, 0] };
  put("cube", cube ? `cube light ${place}` : "", spots[place], cube);
};

/** @type {(frame: Frame, marks: Marks, offer: Offer, tap: (point: number) => void) => void} */
export const drawBoard = (frame, marks, offer, tap) => {
  const [turn, made, before] = frame;
  const [, mine] = turn;
  const letters = checkersAfter(turn, made);
  byId("board").className = marks.look ?? "";
  digits = marks.digits;
  rightwards = marks.look?.includes("left") ? -1 : 1;
  layOut(tap);
  rearrange(letters, mine);
  drawCheckers(letters, marks, offer, before);
  drawLights(letters, offer);
  drawDice(frame, marks);
  drawMarks(letters, marks);
};
