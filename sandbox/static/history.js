// The open chat's messages. Only those that changed are drawn again.

import { byId, make, refill } from "./elements.js";
import { here, me, seen, state } from "./state.js";
import { act } from "./server.js";
import { drawMessage } from "./bubbles.js";
import { word } from "./words.js";
import { write } from "./draft.js";

/** @import {Message} from "./state.js" */

const NEAR_BOTTOM_PX = 80;
const scroller = byId("scroller");

/** @type {Map<number, {node: HTMLElement, message: Message | null}>} */
const drawn = new Map();
let scene = "";
let following = true;

export function showHistory() {
  const { id } = here();
  const messages = seen(here());
  const moved = scene !== `${me().id} ${id}`;
  scene = `${me().id} ${id}`;
  following ||= moved;
  const present = new Set(messages.map((message) => message.id));
  for (const [messageId, { node }] of drawn) {
    if (moved || !present.has(messageId)) {
      node.remove();
      drawn.delete(messageId);
    }
  }
  for (const message of messages) {
    const entry = drawn.get(message.id) ?? addEntry(message, messages);
    if (entry.message !== message) drawMessage(entry.node, message);
    entry.message = message;
  }
  showGreeting();
  keepToBottom();
}

/**
 * @param {Message} message
 * @param {Message[]} messages
 */
function addEntry(message, messages) {
  const entry = { node: make("article", { id: `message-${message.id}` }), message: null };
  const later = messages.slice(messages.indexOf(message)).find(({ id }) => drawn.has(id));
  byId("messages").insertBefore(entry.node, later ? byId(`message-${later.id}`) : null);
  drawn.set(message.id, entry);
  following ||= message.sender.id === me().id;
  return entry;
}

function showGreeting() {
  const { kind } = here();
  const opener = { group: "/play", private: "/start", direct: `@${state.bot.username}` }[kind];
  const onclick = () => (kind === "direct" ? write(`${opener} `) : act("say", { text: opener }));
  const hint = (kind === "private" && me().botDescription) || word(`${kind}Hint`);
  byId("greeting").hidden = drawn.size > 0;
  refill(
    byId("greeting"),
    make("img", { src: "/chat/static/die.svg", alt: "" }),
    make("p", { dir: "auto" }, hint),
    make("button", { onclick }, opener),
  );
}

function keepToBottom() {
  if (following) scroller.scrollTop = scroller.scrollHeight;
}

scroller.onscroll = () => {
  following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_BOTTOM_PX;
};
const resizes = new ResizeObserver(keepToBottom);
resizes.observe(scroller);
resizes.observe(byId("messages"));
