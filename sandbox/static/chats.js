// The people to act as, the list of chats, and the heading of the open one.

import { become, chatsOf, here, me, seen, state, unread, visit } from "./state.js";
import { byId, make, refill, tint } from "./elements.js";
import { number, word } from "./words.js";

/** @import {Chat, Person} from "./state.js" */

/**
 * @param {number} id
 * @param {string} name
 */
export function avatar(id, name) {
  if (id === state.bot.id)
    return make("img", { className: "avatar", src: "/chat/static/die.svg", alt: "" });
  return make("span", { className: `avatar ${tint(id)}`, ariaHidden: "true" }, [...name][0]);
}

/**
 * Who or what the current person is talking to.
 * @param {Chat} chat
 */
function counterpart(chat) {
  if (chat.kind === "private") return { id: state.bot.id, name: state.bot.first_name };
  const other = state.people.find(({ id }) => id !== me().id && chat.members.includes(id));
  return chat.kind === "direct" && other ? other : { id: chat.id, name: chat.title };
}

/**
 * @param {Chat} chat
 * @param {string} detail
 */
function summary(chat, detail) {
  const { id, name } = counterpart(chat);
  const lines = [
    make("strong", {}, make("bdi", {}, name)),
    make("small", {}, make("bdi", {}, detail)),
  ];
  return [avatar(id, name), make("span", { className: "lines" }, ...lines)];
}

/**
 * @param {Chat} chat
 * @param {() => void} onclick
 */
export function chatRow(chat, onclick) {
  const last = seen(chat).at(-1);
  const preview = last
    ? last.text || last.file?.name || word(last.widget ? "widget" : "photo")
    : word("empty");
  const count = unread(chat);
  return make(
    "button",
    { className: "row", onclick },
    ...summary(chat, preview.split("\n")[0]),
    count > 0 && make("span", { className: "badge", title: word("unread") }, number(count)),
  );
}

/** @param {Person} person */
function personButton(person) {
  const waiting = chatsOf(person).some((chat) => chat.kind !== "group" && unread(chat, person));
  const ariaPressed = String(person === me());
  return make(
    "button",
    {
      className: waiting ? "person waiting" : "person",
      ariaPressed,
      onclick: () => become(person),
    },
    avatar(person.id, person.name),
    make("bdi", {}, person.name),
    person.host !== state.people[0].host && make("small", {}, person.messenger),
  );
}

/** @param {Chat} chat */
function status(chat) {
  if (!state.connected) return word("connecting");
  if (chat.kind === "group") return `${number(chat.members.length + 1)} ${word("members")}`;
  return word(chat.kind === "private" ? "bot" : "online");
}

export function showChats() {
  refill(byId("people"), ...state.people.map(personButton));
  const rows = chatsOf().map((chat) =>
    Object.assign(
      chatRow(chat, () => visit(chat.id)),
      { ariaCurrent: String(chat === here()) },
    ),
  );
  refill(byId("chats"), ...rows);
  refill(byId("about"), ...summary(here(), status(here())));
  const waiting = chatsOf().some((chat) => unread(chat));
  byId("back").classList.toggle("waiting", waiting);
}

byId("back").onclick = () => {
  document.body.dataset.view = "chats";
};
