// A widget's frame, and the page's side of the notes that pass to and from it.

import { copy, showAlert } from "./notices.js";
import { act } from "./server.js";
import { follow } from "./links.js";
import { make } from "./elements.js";
import { me } from "./state.js";
import { word } from "./words.js";

/** @import {Message, Widget} from "./state.js" */

/**
 * @typedef {{chatData: string | null, publicData: string | null}} Data
 * @typedef {Record<string, [string, string][]>} Stored
 * @typedef {Data & {viewer: object | null, language: string, stored: Stored}} Start
 * @typedef {(Data & {type: "state", visible: boolean}) | {type: "answer", result?: string, error?: string}} ToWidget
 * @typedef {{type: "started"}
 *   | {type: "height", height: number}
 *   | {type: "request", data: string}
 *   | {type: "store", area: string, entries: [string, string][]}
 *   | {type: "copy", text: string}
 *   | {type: "link", address: string}
 *   | {type: "stopped", reason: string}} FromWidget
 * @typedef {{message: Message, widget: Widget, inView: boolean}} Running
 */

const HEIGHT = { least: 50, most: 600 };
const WIDTH = { least: 200, most: 600 };

/** @type {Map<HTMLIFrameElement, Running>} */
const frames = new Map();

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const frame = /** @type {HTMLIFrameElement} */ (target);
    const running = frames.get(frame);
    if (running) running.inView = isIntersecting;
    sendState(frame);
  }
});

/**
 * The message's frame. One that is running already gets the new state and is not restarted.
 * @param {HTMLElement} node
 * @param {Message} message
 * @param {Widget} widget
 */
export function widgetFrame(node, message, widget) {
  for (const frame of frames.keys()) if (!frame.isConnected) forget(frame);
  const frame = node.querySelector("iframe") ?? launch(message, widget);
  Object.assign(frames.get(frame) ?? {}, { message, widget });
  sendState(frame);
  if (widget.width) node.style.setProperty("--width", pixels(widget.width, WIDTH));
  return frame;
}

/**
 * @param {Message} message
 * @param {Widget} widget
 */
function launch(message, widget) {
  /** @type {Start} */
  const start = {
    ...dataOf(widget),
    viewer: widget.allowQueries ? { id: me().id, first_name: me().name } : null,
    language: me().language,
    stored: stored(message),
  };
  // A frame's name is the only thing that its first line of script can read at once.
  const frame = make("iframe", { name: JSON.stringify(start), title: word("widget") });
  frame.sandbox.add("allow-scripts");
  frame.src = widget.url;
  frame.style.height = pixels(widget.height, HEIGHT);
  frames.set(frame, { message, widget, inView: false });
  watcher.observe(frame);
  return frame;
}

/** @param {HTMLIFrameElement} frame */
function forget(frame) {
  watcher.unobserve(frame);
  frames.delete(frame);
}

/** @type {(wanted: number, range: {least: number, most: number}) => string} */
const pixels = (wanted, { least, most }) => `${Math.min(Math.max(wanted, least), most)}px`;

/** @type {(widget: Widget) => Data} */
const dataOf = (widget) => ({
  chatData: widget.chatData || null,
  publicData: widget.publicData || null,
});

/** @param {Message} message */
const storageKey = (message) => `widget ${message.chat} ${message.id}`;

/** @type {(message: Message) => Stored} */
const stored = (message) => JSON.parse(sessionStorage.getItem(storageKey(message)) ?? "{}");

/** @type {(frame: HTMLIFrameElement, note: ToWidget) => void} */
const send = (frame, note) => frame.contentWindow?.postMessage(note, "*");

/** @param {HTMLIFrameElement} frame */
function sendState(frame) {
  const running = frames.get(frame);
  if (!running) return;
  const visible = running.inView && !document.hidden;
  send(frame, { type: "state", ...dataOf(running.widget), visible });
}

/**
 * @param {HTMLIFrameElement} frame
 * @param {Running} running
 * @param {FromWidget} note
 */
async function receive(frame, { message, widget }, note) {
  switch (note.type) {
    case "started":
      return sendState(frame);
    case "height":
      frame.style.height = pixels(widget.height || note.height, HEIGHT);
      return;
    case "request": {
      const answer = await act("askwidget", { message: message.id, data: note.data });
      return send(frame, { type: "answer", ...(answer ?? { error: "FAILED" }) });
    }
    case "store": {
      const areas = { ...stored(message), [note.area]: note.entries };
      return sessionStorage.setItem(storageKey(message), JSON.stringify(areas));
    }
    case "copy":
      return copy(note.text);
    case "link":
      if (note.address.startsWith("https://t.me/") || confirm(note.address)) follow(note.address);
      return;
    case "stopped":
      forget(frame);
      frame.inert = true;
      frame.classList.add("stopped");
      return showAlert(`${word("widgetStopped")}\n${note.reason}`);
  }
}

addEventListener("message", ({ source, data }) => {
  for (const [frame, running] of frames)
    if (source && frame.contentWindow === source) receive(frame, running, data);
});
document.addEventListener("visibilitychange", () => frames.forEach((_, frame) => sendState(frame)));
