// The sign that the connection is slow or lost, and the offer to try again.

import { button } from "./controls.js";
import { byId, fill, make } from "./elements.js";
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

const offer = byId("retry");
/** @type {((again: boolean) => void)[]} The requests that have failed. */
const failed = [];

/** @param {boolean} again */
function settle(again) {
  fill(offer);
  for (const resume of failed.splice(0)) resume(again);
}

export const withdrawOffer = () => settle(false);

/** @returns {Promise<boolean>} Whether the player wants to, or has gone on to something else. */
export function offerToTryAgain() {
  const again = button(say("web-try-again"), () => settle(true), { tone: "primary" });
  fill(offer, make("span", {}, say("web-unreachable")), again);
  return new Promise((resume) => failed.push(resume));
}
