// A `date_time` entity, in the reader's own language and time zone.

import { language } from "./words.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const PARTS = {
  w: { weekday: "long" },
  d: { year: "2-digit", month: "numeric", day: "numeric" },
  D: { year: "numeric", month: "long", day: "numeric" },
  t: { hour: "2-digit", minute: "2-digit" },
  T: { hour: "2-digit", minute: "2-digit", second: "2-digit" },
};
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * @param {number} unixTime
 * @param {string} format
 */
export function moment(unixTime, format) {
  if (format === "r") return relative(unixTime - Date.now() / 1000);
  // Asked for them all at once, browsers put a Persian date's parts in an odd order.
  const date = new Date(unixTime * 1000);
  return [...format]
    .map((part) => date.toLocaleString(language(), { ...PARTS[part], hourCycle: "h23" }))
    .join(" ");
}

/** @param {number} seconds */
function relative(seconds) {
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language()).format(Math.round(seconds / size), unit);
}
