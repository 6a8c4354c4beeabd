// Talking to the server: POSTs away from a table, and one socket for everything at it.

import { offerToTryAgain, signalIfSlow, signalTrouble, withdrawOffer } from "./signal.js";
import { initData } from "./messenger.js";
import { language } from "./words.js";

/** @import {Answer, Ask, Incoming} from "./protocol.js" */

/** The server sends something at least every 10 seconds. */
const SILENCE_MS = 25_000;
/** Long enough for a match file on a poor line. */
const PATIENCE_MS = 60_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;

function hello() {
  const key = new URLSearchParams(location.search).get("key") ?? undefined;
  return { language, init_data: initData, key };
}

/** Lets the server tell a repeat from a new request, and is this player's part of the dice's seed. */
export function newRequest() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return `w${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/**
 * @param {string} path
 * @param {object} fields
 * @returns {Promise<any>} What the route answers, or null if the request has failed.
 */
export async function attempt(path, fields = {}) {
  const body = JSON.stringify({ ...hello(), ...fields });
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    return await (await fetch(path, { method: "POST", body, signal })).json();
  } catch {
    return null;
  }
}

/**
 * For a request that the player waits for. If it fails, they are offered to try again.
 * @param {string} path
 * @param {object} fields
 * @returns {Promise<any>} What the route answers, or nothing if the player has gone on without it.
 */
export async function post(path, fields = {}) {
  withdrawOffer();
  for (;;) {
    const answer = await signalIfSlow(attempt(path, fields));
    if (answer || !(await offerToTryAgain())) return answer ?? {};
  }
}

/** A socket that comes back by itself, and then repeats whatever has not been answered. */
export class Line {
  /** @type {Map<string, {text: string, settle: (answer: Answer) => void, calm: () => void}>} */
  #unanswered = new Map();
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {(() => void) | null} Takes down the sign that there is no connection. */
  #reconnected = null;
  #timer = 0;
  #retry = FIRST_RETRY_MS;
  #closed = new AbortController();
  #address;
  #hear;

  /**
   * @param {string} table
   * @param {(message: Incoming | {type: "lost"}) => void} hear
   */
  constructor(table, hear) {
    this.#address = `${location.origin.replace("http", "ws")}/m/${table}/socket`;
    this.#hear = hear;
    const { signal } = this.#closed;
    addEventListener("offline", () => this.#lose(), { signal });
    for (const chance of ["online", "visibilitychange"]) {
      addEventListener(chance, () => this.#socket || this.#open(), { signal });
    }
    this.#open();
  }

  /**
   * @param {Ask} ask
   * @returns {Promise<Answer>}
   */
  ask(ask) {
    const request = newRequest();
    const text = JSON.stringify({ ...ask, request });
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
    const calm = signalTrouble("web-slow");
    return new Promise((settle) => this.#unanswered.set(request, { text, settle, calm }));
  }

  close() {
    this.#closed.abort();
    this.#reconnected?.();
    for (const { calm } of this.#unanswered.values()) calm();
    this.#hangUp();
  }

  #open() {
    const socket = (this.#socket = new WebSocket(this.#address));
    socket.onopen = () => {
      socket.send(JSON.stringify(hello()));
      for (const { text } of this.#unanswered.values()) socket.send(text);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#after(SILENCE_MS, () => this.#lose());
  }

  /** @param {Incoming} message */
  #receive(message) {
    this.#after(SILENCE_MS, () => this.#lose());
    this.#reconnected?.();
    this.#reconnected = null;
    // Not at an update, which even a server that hangs up on each request sends first.
    if (message.type !== "update") this.#retry = FIRST_RETRY_MS;
    if (message.type === "farewell") this.close();
    if (message.type === "answer") {
      const waiting = this.#unanswered.get(message.request);
      waiting?.calm();
      waiting?.settle(message);
      this.#unanswered.delete(message.request);
    }
    this.#hear(message);
  }

  #lose() {
    this.#hangUp();
    // At random, so that a restarted server is not met by all its pages at once.
    this.#after(this.#retry * (0.5 + Math.random()), () => this.#open());
    this.#retry = Math.min(2 * this.#retry, LAST_RETRY_MS);
    this.#reconnected ??= signalTrouble("web-reconnecting");
    this.#hear({ type: "lost" });
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
