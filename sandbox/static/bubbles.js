// One message: its sender, picture, widget or document, text and keyboard.

import { here, me, state } from "./state.js";
import { make, refill, tint } from "./elements.js";
import { number, time, word } from "./words.js";
import { quote, replyTo } from "./draft.js";
import { avatar } from "./chats.js";
import { formatted } from "./entities.js";
import { keyboard } from "./keyboards.js";
import { widgetFrame } from "./widgets.js";

/** @import {Attachment, Message, Quote} from "./state.js" */

/**
 * @param {HTMLElement} node
 * @param {Message} message
 */
export function drawMessage(node, message) {
  const { sender, file, widget } = message;
  const mine = sender.id === me().id;
  const named = !mine && here().kind === "group";
  node.className = `message ${mine ? "mine" : "theirs"} ${file?.kind ?? ""}`;
  node.classList.toggle("widget", widget !== null);
  node.classList.toggle("has-keys", message.rows.length > 0);
  const byline = [
    named && make("bdi", { className: tint(sender.id) }, sender.first_name),
    message.viaBot && make("bdi", {}, `${word("via")} \u2066@${state.bot.username}\u2069`),
  ];
  const reply = make(
    "button",
    { className: "reply", onclick: () => replyTo(message) },
    word("reply"),
  );
  const [stack, bubble] = [part(node, "stack"), part(node, "bubble")];
  refill(
    bubble,
    byline.some(Boolean) && make("div", { className: "byline" }, ...byline),
    message.receiver !== null &&
      make("div", { className: "ephemeral", dir: "auto" }, word("onlyYou")),
    message.quoted && quoteLink(message.quoted),
    file && (["photo", "animation"].includes(file.kind) ? photo(file, node) : attachment(file)),
    widget && widgetFrame(node, message, widget),
    message.text && formatted(message.text, message.entities),
    message.reaction && make("span", { className: "reaction" }, message.reaction),
    make("div", { className: "meta" }, reply, make("time", {}, time(message.date))),
  );
  refill(stack, bubble, keyboard(message));
  refill(node, named && avatar(sender.id, sender.first_name), stack);
}

/**
 * @param {HTMLElement} node
 * @param {string} className
 * @returns {HTMLElement}
 */
const part = (node, className) => node.querySelector(`.${className}`) ?? make("div", { className });

/**
 * @param {Attachment} file
 * @param {HTMLElement} node
 */
function photo(file, node) {
  // The same element keeps showing the old board until the new one has loaded.
  const image = node.querySelector(".bubble > img") ?? make("img", {});
  return Object.assign(image, {
    src: file.url,
    width: file.width,
    height: file.height,
    alt: word("photo"),
  });
}

/** @param {Attachment} file */
function attachment(file) {
  const size = `${number(Math.ceil(file.size / 1000))} ${word("kilobytes")}`;
  return make(
    "a",
    { className: "row", href: file.url, download: file.name },
    make("span", { className: "avatar tint-5", ariaHidden: "true" }, "↓"),
    make(
      "span",
      { className: "lines" },
      make("strong", { dir: "auto" }, file.name || file.kind),
      make("small", {}, make("bdi", {}, size)),
    ),
  );
}

/** @param {Quote} quoted */
function quoteLink(quoted) {
  const onclick = () =>
    document.getElementById(`message-${quoted.id}`)?.scrollIntoView({ block: "center" });
  return make("button", { className: "quoted", onclick }, quote(quoted));
}
