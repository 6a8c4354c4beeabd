// Acts out what has happened, a frame at a time, before the table is shown as it is now.

import { mayMove } from "../board/motion.js";

/** @import {Frame} from "../protocol.js" */

const TO_SEE_THE_DICE_MS = 200;

export class Playback {
  /** @type {Frame[]} */
  #waiting = [];
  #timer = 0;
  #board;
  #showFrame;
  #finish;

  /**
   * @param {import("../board/board.js").Board} board
   * @param {(frame: Frame) => void} showFrame
   * @param {() => void} finish
   */
  constructor(board, showFrame, finish) {
    this.#board = board;
    this.#showFrame = showFrame;
    this.#finish = finish;
  }

  get running() {
    return this.#timer !== 0;
  }

  /** @param {Frame[]} frames */
  add(frames) {
    this.#waiting.push(...frames);
    if (this.running) return;
    // The robot answers before its dice have stopped rolling.
    if (frames.length && this.#board.unrest) this.#wait(TO_SEE_THE_DICE_MS);
    else this.#next();
  }

  skip() {
    if (!this.running) return;
    this.stop();
    this.#finish();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#waiting = [];
  }

  /** @param {number} pause */
  #wait(pause) {
    this.#timer = setTimeout(() => this.#next(), this.#board.unrest + pause);
  }

  #next() {
    // Without motion, the arrows and the story tell it all, as they do in the chat.
    const frame = mayMove() && this.#waiting.shift();
    if (frame) {
      this.#showFrame(frame);
      this.#wait(frame.pause);
    } else {
      this.stop();
      this.#finish();
    }
  }
}
