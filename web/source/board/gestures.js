// Turns a finger, a mouse and the keys into taps and drags on the board.

import { HEIGHT, WIDTH } from "./layout.js";

/**
 * @import {Spot} from "../protocol.js"
 * @typedef {object} Gestures
 * @property {(spot: Spot) => void} tap
 * @property {(spot: Spot) => boolean} grab Whether there is anything to drag there.
 * @property {(spot: Spot) => void} drag
 * @property {(spot: Spot | null) => void} drop Nowhere, if the system took the gesture over.
 */

const WOBBLE_PX = 7;

/**
 * @param {HTMLElement} surface
 * @param {Gestures} on
 */
export function followPointer(surface, on) {
  /** @type {PointerEvent | null} */
  let press = null;
  let dragging = false;

  /** @type {(event: MouseEvent) => Spot} */
  function spotOf({ clientX, clientY }) {
    const { left, top, width, height } = surface.getBoundingClientRect();
    const x = ((clientX - left) * WIDTH) / width;
    return [
      surface.classList.contains("mirrored") ? WIDTH - x : x,
      ((clientY - top) * HEIGHT) / height,
    ];
  }

  surface.onpointerdown = (event) => {
    if (event.isPrimary && event.button === 0) [press, dragging] = [event, false];
  };
  surface.onpointermove = (event) => {
    if (press?.pointerId !== event.pointerId || !event.buttons) return;
    const travelled = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (!dragging && travelled > WOBBLE_PX && on.grab(spotOf(press))) {
      dragging = true;
      surface.setPointerCapture(event.pointerId);
    }
    if (dragging) on.drag(spotOf(event));
  };
  surface.onpointerup = surface.onpointercancel = (event) => {
    if (press?.pointerId !== event.pointerId) return;
    press = null;
    if (dragging) on.drop(event.type === "pointerup" ? spotOf(event) : null);
  };
  // A quick drag would start a fling, and the browser spends the next tap on stopping that.
  surface.addEventListener(
    "touchmove",
    (event) => event.touches.length === 1 && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  // A key or a screen reader clicks a button without pointing at it.
  surface.onclick = (event) => {
    const { left, top, width, height } = /** @type {Element} */ (
      event.target
    ).getBoundingClientRect();
    const centre = { clientX: left + width / 2, clientY: top + height / 2 };
    if (!event.detail) on.tap(spotOf(new MouseEvent("click", centre)));
    else if (!dragging) on.tap(spotOf(event));
  };
}

/**
 * Let the arrow keys go to the nearest of the surface's buttons that lies that way.
 * @param {HTMLElement} surface
 */
export function followArrowKeys(surface) {
  /** @type {Record<string, Spot | undefined>} */
  const ways = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  surface.addEventListener("keydown", (event) => {
    const way = ways[event.key];
    if (!way) return;
    event.preventDefault();
    const here = /** @type {Element} */ (event.target).getBoundingClientRect();
    const ahead = [...surface.querySelectorAll("button")].flatMap((button) => {
      const { x, y, width } = button.getBoundingClientRect();
      const [dx, dy] = [x - here.x, y - here.y];
      const onward = width > 0 && dx * way[0] + dy * way[1] > 1;
      return onward ? [{ button, distance: Math.hypot(dx, 3 * dy) }] : [];
    });
    ahead.sort((a, b) => a.distance - b.distance)[0]?.button.focus();
  });
}
