// How pieces travel.

/** @import {Spot} from "../protocol.js" */

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export const mayMove = () => !calm.matches && !document.hidden;

/** @type {(spot: Spot, scale?: number, degrees?: number) => string} */
export const placed = ([x, y], scale = 1, degrees = 0) =>
  `translate(${x}px, ${y}px) scale(${scale}) rotate(${degrees}deg)`;

/**
 * Lift a piece, carry it and set it down.
 * @param {SVGElement} node
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} delay
 * @returns The milliseconds until it has arrived.
 */
export function carry(node, from, to, delay = 0) {
  const distance = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (!distance || !mayMove()) return 0;
  const top = placed(
    [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2],
    1 + Math.min(distance / 900, 0.3),
  );
  const duration = 120 + 11 * Math.sqrt(distance);
  node.animate(
    { transform: [placed(from), top, placed(to)] },
    { duration, delay, easing: "cubic-bezier(.4, 0, .2, 1)", fill: "backwards" },
  );
  return delay + duration;
}

/**
 * Throw a die from a player's edge of the board.
 * @param {SVGElement} node
 * @param {Spot} spot
 * @param {number} scale
 * @param {boolean} near
 * @returns The milliseconds until it lies still.
 */
export function tumble(node, [x, y], scale, near) {
  if (!mayMove()) return 0;
  const [way, duration] = [near ? 1 : -1, 460 + 120 * Math.random()];
  const spin = way * (200 + 160 * Math.random());
  const path = [
    { transform: placed([x + 90 * way, y + 250 * way], 1.5 * scale, spin), opacity: 0 },
    { transform: placed([x + 22 * way, y + 44 * way], scale, spin / 4), opacity: 1, offset: 0.5 },
    { transform: placed([x - 2 * way, y - 10 * way], 1.1 * scale, -8 * way), offset: 0.78 },
    { transform: placed([x, y], scale) },
  ];
  node.animate(path, { duration, easing: "ease-out" });
  return duration;
}
