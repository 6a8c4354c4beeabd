/** The touch board: takes states from the bot and taps from the player, and sends whole plays. */

import { buzz, byId, drawBoard } from "./drawing.js";
import { framesSince, presentFrame, presentTurn } from "./frames.js";
import { pointOf } from "./letters.js";
import { routesFrom, stepsAfter } from "./steps.js";

/** @import { Frame } from "./frames.js" */
/** @import { State } from "./protocol.d.ts" */

const FORMAT = 1;
const NOWHERE = -1;
const WARNING = 30;
const ROLL_MS = 600;
const STEP_MS = 400;
/** Telegram lets a widget ask without a tap once in five seconds. */
const RETRY_MS = 5200;

/** @type {State} */
let state;
/** The present turn's moves: the bot's, until the player changes them. @type {string[]} */
let moves = [];
/** The point whose checker has been picked. */
let held = NOWHERE;
/** The request that has had no answer yet. */
let pending = "";
/** Words that say so, or why a request was refused. */
let trouble = "";
/** What is still to be replayed. @type {Frame[]} */
let frames = [];
let frameTimer = 0;
let retryTimer = 0;
let lineTimer = 0;

const made = () => moves.join("");
const isComplete = () => moves.length > 0 && made().length === state.plays.length;
const sources = () => stepsAfter(state.plays, made()).map(pointOf);
const routes = () => routesFrom(state.plays, presentTurn(state), made(), held);

/** @param {string} action */
const isPossible = (action) => {
  if (frames.length || (pending && !trouble)) return false;
  if (action === "undo") return state.plays.length > 0 && moves.length > 0;
  return action !== "confirm" || isComplete();
};

const drawLine = () => {
  const left = Math.max((state.deadline ?? 0) - Math.ceil(Date.now() / 1000), 0);
  const time = `${left > WARNING ? "⏱" : "⏰"} ${Math.floor(left / 60)}:${`0${left % 60}`.slice(-2)} `;
  byId("line").textContent = (state.deadline ? time : "") + (trouble || state.line);
  clearTimeout(lineTimer);
  if (left) lineTimer = setTimeout(drawLine, 1000);
};

const draw = () => {
  const frame = frames[0] ?? presentFrame(state, made());
  drawBoard(frame, state.marks, [frames.length > 1 ? [] : sources(), held, routes()], tap);
  ["usual", "other"].forEach((id, index) => {
    const [label, action] = state.buttons[index] ?? ["", ""];
    const button = /** @type {HTMLButtonElement} */ (byId(id));
    button.textContent = label;
    button.disabled = !isPossible(action);
    button.onclick = () => {
      if (action === "undo") enter(moves.slice(0, -1));
      else ask(action);
      draw();
    };
  });
  drawLine();
  localStorage.setItem("board", JSON.stringify([state, moves, pending]));
};

/** Sends the pending request again and again, until it is answered or no longer wanted. */
const send = () => {
  const request = pending;
  const before = state;
  clearTimeout(retryTimer);
  if (!request) return;
  TelegramWidget.request(request)
    .then(({ result }) => {
      /** @type {State | string} */
      const answer = JSON.parse(result ?? "");
      const refused = typeof answer === "string";
      if (pending === request) [pending, trouble] = ["", refused ? answer : ""];
      if (!refused) receive(answer, state === before);
    })
    .catch(() => {
      if (pending !== request) return;
      trouble = state.unanswered;
      clearTimeout(retryTimer);
      retryTimer = setTimeout(send, RETRY_MS);
    })
    .then(draw);
};

/** @param {string} action */
const ask = (action) => {
  pending = [FORMAT, state.table, state.question, action, made()].join(":");
  trouble = "";
  send();
};

const askForMissingSteps = () => {
  if (!pending && (state.plays.onlyAfter ?? made()) !== made() && !isComplete()) ask("look");
};

/** @param {string[]} changed */
const enter = (changed) => {
  moves = changed;
  held = NOWHERE;
  pending = trouble = "";
  if (isComplete() && !state.confirm) ask("confirm");
  askForMissingSteps();
};

/** @param {number} point */
const tap = (point) => {
  if (!sources().length) return;
  frames = [];
  const route = point === held ? [...routes().values()][0] : routes().get(point);
  held = sources().includes(point) ? point : NOWHERE;
  if (route || held !== NOWHERE) buzz("light");
  if (route) enter([...moves, route]);
  draw();
};

const replay = () => {
  clearTimeout(frameTimer);
  if (frames.length) {
    const [[[, , dice], steps]] = frames;
    if (dice.length && !steps) buzz("medium");
    const next = () => {
      frames.shift();
      replay();
      draw();
    };
    frameTimer = setTimeout(next, steps ? STEP_MS : ROLL_MS);
  }
};

/**
 * Answers and changes of `chatData` overtake each other, so an older question is dropped.
 * @param {State} next
 * @param {boolean} [isNewest] whether it is known to have been written after `state`
 */
const receive = (next, isNewest) => {
  const old = state?.table === next.table ? state : null;
  if (next.format !== FORMAT || (old && next.question < old.question && !isNewest)) return;
  const unseen = framesSince(next, old, made());
  state = next;
  if (next.played !== old?.played || `${presentTurn(next)}` !== `${presentTurn(old)}`) {
    moves = presentTurn(next)[3];
    held = NOWHERE;
    pending = trouble = "";
  }
  if (next.question !== old?.question) {
    held = NOWHERE;
    pending = trouble = "";
    // The buttons rest for the last frame too, so that a double tap cannot answer a new question.
    frames.push(...unseen, presentFrame(next, made()));
    replay();
  }
  askForMissingSteps();
};

/** @returns {State} */
const chatState = () => JSON.parse(TelegramWidget.chatData ?? "");

const start = () => {
  const saved = localStorage.getItem("board");
  if (saved) [state, moves, pending] = JSON.parse(saved);
  const unanswered = pending;
  receive(chatState());
  if (unanswered && pending === unanswered) send();
  // The first request tells the bot that this app runs widgets. Later it is asked only in doubt.
  if (!pending && (!saved || state.question > chatState().question)) ask("look");
  draw();
  TelegramWidget.onEvent("chatDataChanged", () => {
    receive(chatState());
    draw();
  });
};

// A forwarded copy has no state, and stays an empty board.
if (TelegramWidget.chatData) start();
