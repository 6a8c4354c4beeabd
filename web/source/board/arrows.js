// The arrows of a play.

import { draw } from "../elements.js";
import { HEIGHT, at } from "./layout.js";

/** @import {Route, Spot} from "../protocol.js" */

const HEAD = 34;
const GREATEST_BOW = 110;
const RAYS = Array.from({ length: 24 }, (_, n) => {
  const [reach, angle] = [n % 2 ? 33 : 43, (n * Math.PI) / 12];
  return `${reach * Math.cos(angle)} ${reach * Math.sin(angle)}`;
});
const BURST = `M${RAYS.join("L")}zM-28 0a28 28 0 0 0 56 0a28 28 0 0 0-56 0`;

/**
 * The control point of a leg. Bowing towards the middle keeps it off the checkers that it passes.
 * @param {Spot} from
 * @param {Spot} to
 * @returns {Spot}
 */
function bend([x1, y1], [x2, y2]) {
  const [dx, dy, middle] = [x2 - x1, y2 - y1, (y1 + y2) / 2];
  const share = Math.min(0.25, GREATEST_BOW / Math.hypot(dx, dy));
  const bow = dx * (HEIGHT / 2 - middle) < 0 ? -share : share;
  return [(x1 + x2) / 2 - dy * bow, middle + dx * bow];
}

/** @param {Route} route */
function arrow([stops, hits, vacated]) {
  const legs = stops.slice(1).map((stop, index) => [bend(stops[index], stop), stop]);
  const [control, end] = legs[legs.length - 1];
  const angle = Math.atan2(end[1] - control[1], end[0] - control[0]);
  legs[legs.length - 1][1] = [end[0] - HEAD * Math.cos(angle), end[1] - HEAD * Math.sin(angle)];
  const shaft = `M${stops[0]}${legs.map((leg) => `Q${leg.join(" ")}`).join("")}`;
  const head = {
    d: "M-6 0l-33 15 5-15-5-15z",
    transform: `${at(end)} rotate(${(angle * 180) / Math.PI})`,
  };
  return draw(
    "g",
    {},
    vacated && draw("circle", { class: "ghost", r: 26, transform: at(stops[0]) }),
    ...hits.map((spot) => draw("path", { class: "burst", d: BURST, transform: at(spot) })),
    ...["edge", "body"].flatMap((coat) => [
      draw("path", { class: `shaft ${coat}`, d: shaft }),
      draw("path", { class: `head ${coat}`, ...head }),
    ]),
  );
}

/** @param {Route[]} routes */
export const arrows = (routes) => routes.map(arrow);
