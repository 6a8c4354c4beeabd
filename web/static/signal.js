// The sign that the connection is slow or lost.

import { byId } from "./elements.js";
import { say } from "./words.js";

/** Most waits and breaks end before anyone needs to hear of them. */
const PATIENCE_MS = 1200;

const sign = byId("signal");
/** @type {Set<{label: string}>} */
const troubles = new Set();

function show() {
  const label = [...troubles].map(({ label }) => label).sort()[0];
  sign.textContent = label ? say(label) : "";
}

/**
 * @param {"web-reconnecting" | "web-slow"} label The first of them wins.
 * @returns What to call when the trouble is over.
 */
export function signalTrouble(label) {
  const trouble = { label };
  const timer = setTimeout(() => {
    troubles.add(trouble);
    show();
  }, PATIENCE_MS);
  return () => {
    clearTimeout(timer);
    if (troubles.delete(trouble)) show();
  };
}

/**
 * @template T
 * @param {Promise<T>} answer Something that the player is waiting for.
 */
export const signalIfSlow = (answer) => answer.finally(signalTrouble("web-slow"));
