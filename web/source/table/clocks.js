// The players' clocks, which count down between the server's readings.

import { make } from "../elements.js";
import { sound } from "../sound.js";
import { number } from "../words.js";

/** @import {Time} from "../protocol.js" */

const TICK_MS = 250;

/** @param {number} seconds */
function minutes(seconds) {
  const whole = Math.ceil(seconds);
  return `${number(Math.floor(whole / 60))}:${number(whole % 60).padStart(2, number(0))}`;
}

export class Clocks {
  /** By side. */
  nodes = [0, 1].map(() => make("span", { className: "clock", role: "timer", dir: "ltr" }));
  #timer = 0;

  /**
   * @param {Time} time
   * @param {number | null} own The side that is to hear a warning.
   */
  show({ clocks, running, warning }, own) {
    const read = performance.now();
    const tick = () =>
      clocks.forEach(([delay, reserve], side) => {
        const node = this.nodes[side];
        const taken = side === running ? (performance.now() - read) / 1000 : 0;
        const left = Math.max(delay + reserve - taken, 0);
        const free = side === running && reserve && taken < delay;
        node.textContent = free
          ? `${minutes(reserve)} +${number(Math.ceil(delay - taken))}`
          : minutes(side === running ? left : reserve || delay);
        const low = side === running && left <= warning;
        if (low && side === own && !node.classList.contains("low")) sound("said");
        node.classList.toggle("low", low);
      });
    this.stop();
    tick();
    if (running !== null) this.#timer = setInterval(tick, TICK_MS);
  }

  stop() {
    clearInterval(this.#timer);
  }
}
