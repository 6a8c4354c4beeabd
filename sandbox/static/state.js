// What the sandbox holds, and who the visitor is acting as.

/**
 * @typedef {{id: number, first_name: string, username?: string}} User
 * @typedef {{id: number, name: string, messenger: string, host: string, language: string, botDescription: string}} Person
 * @typedef {{type: string, offset: number, length: number, url?: string, unix_time?: number, date_time_format?: string}} Entity
 * @typedef {{kind: string, url: string, name: string, size: number, width: number, height: number}} Attachment
 * @typedef {{url: string, width: number, height: number, chatData: string, publicData: string, allowQueries: boolean}} Widget
 * @typedef {{query?: string, allow_user_chats?: boolean, allow_bot_chats?: boolean, allow_group_chats?: boolean}} ChosenChat
 * @typedef {{command: string, description: string}} Command
 * @typedef {{id: number, sender: User, text: string}} Quote
 */

/**
 * @typedef {object} Button
 * @property {string} text
 * @property {string} [style]
 * @property {string} [callback_data]
 * @property {string} [url]
 * @property {{url: string}} [web_app]
 * @property {{text: string}} [copy_text]
 * @property {string} [switch_inline_query]
 * @property {string} [switch_inline_query_current_chat]
 * @property {ChosenChat} [switch_inline_query_chosen_chat]
 */

/**
 * @typedef {object} Message
 * @property {number} id
 * @property {number} chat
 * @property {User} sender
 * @property {boolean} viaBot
 * @property {number} date
 * @property {string} text
 * @property {Entity[]} entities
 * @property {Attachment | null} file
 * @property {Widget | null} widget
 * @property {number | null} receiver The only person who sees it.
 * @property {number | null} replaces The message in whose place they see it.
 * @property {string | null} reaction
 * @property {Button[][]} rows
 * @property {Quote | null} quoted
 * @property {boolean} deleted
 */

/**
 * @typedef {object} Chat
 * @property {number} id
 * @property {"private" | "group" | "direct"} kind
 * @property {string} title
 * @property {number[]} members
 * @property {Record<number, Command[]>} menus
 * @property {Message[]} messages
 */

const KINDS = ["group", "private", "direct"];

export const state = {
  /** @type {User} */
  bot: { id: 0, first_name: "" },
  /** @type {Person[]} */
  people: [],
  /** @type {Chat[]} */
  chats: [],
  personId: Number(sessionStorage.getItem("person")),
  chatId: Number(sessionStorage.getItem("chat")),
  connected: false,
};

/** Fires "change" for anything new, and "move" when the person or the chat is another. */
export const events = new EventTarget();

/** @type {Map<string, number>} */
const lastRead = new Map();

export const me = () => state.people.find(({ id }) => id === state.personId) ?? state.people[0];

export const chatsOf = (person = me()) =>
  state.chats
    .filter((chat) => chat.members.includes(person.id))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));

export const here = () => chatsOf().find(({ id }) => id === state.chatId) ?? chatsOf()[0];

/** @param {Chat} chat */
export function seen(chat, person = me()) {
  const shown = chat.messages.filter(({ receiver }) => !receiver || receiver === person.id);
  return [...new Map(shown.map((message) => [message.replaces ?? message.id, message])).values()];
}

/** @param {Chat} chat */
export function unread(chat, person = me()) {
  const read = lastRead.get(`${person.id} ${chat.id}`) ?? 0;
  return seen(chat, person).filter(({ id, sender }) => id > read && sender.id !== person.id).length;
}

export function announce() {
  if (!state.people.length) return;
  lastRead.set(`${me().id} ${here().id}`, here().messages.at(-1)?.id ?? 0);
  events.dispatchEvent(new Event("change"));
}

/** @param {number} chatId */
export function visit(chatId, personId = me().id) {
  Object.assign(state, { personId, chatId });
  sessionStorage.setItem("person", String(personId));
  sessionStorage.setItem("chat", String(chatId));
  document.body.dataset.view = "chat";
  announce();
  events.dispatchEvent(new Event("move"));
}

/** @param {Person} person */
export function become(person) {
  // A chat with the bot has its person's id.
  const isOwnChat = here().kind === "private" || person.host !== me().host;
  visit(isOwnChat ? person.id : here().id, person.id);
}

/** @param {Message} message */
export function receive(message) {
  const chat = state.chats.find(({ id }) => id === message.chat);
  if (!chat) return;
  chat.messages = chat.messages.filter(({ id }) => id !== message.id);
  if (!message.deleted) chat.messages = [...chat.messages, message].sort((a, b) => a.id - b.id);
}
