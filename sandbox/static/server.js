// Talking to the sandbox: actions go by POST, and changes arrive over a socket.

import { announce, here, me, receive, state } from "./state.js";
import { toast } from "./notices.js";
import { word } from "./words.js";

const RECONNECT_MS = 1000;

export function connect() {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/chat/socket`);
  socket.onmessage = ({ data }) => {
    const { type, message, bot, people, chats } = JSON.parse(data);
    if (type === "snapshot") Object.assign(state, { bot, people, chats, connected: true });
    else receive(message);
    announce();
  };
  socket.onclose = () => {
    state.connected = false;
    announce();
    setTimeout(connect, RECONNECT_MS);
  };
}

/**
 * Do something as the current person in the current chat. A failure is shown, and gives null.
 * @param {"say" | "upload" | "tap" | "askwidget" | "ask" | "choose" | "launch"} type
 * @param {object} details
 */
export async function act(type, details) {
  const body = JSON.stringify({ type, person: me().id, chat: here().id, ...details });
  const response = await fetch("/chat/act", { method: "POST", body }).catch(() => null);
  if (response?.ok) return response.json();
  toast(word(response?.status === 504 ? "noAnswer" : "failed"));
  return null;
}
