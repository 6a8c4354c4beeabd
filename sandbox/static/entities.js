// A text with its formatting. JavaScript counts in UTF-16, as Telegram's offsets do.

import { act } from "./server.js";
import { follow } from "./links.js";
import { make } from "./elements.js";
import { moment } from "./times.js";

/** @import {Entity} from "./state.js" */

/** @type {Record<string, keyof HTMLElementTagNameMap>} */
const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  date_time: "bdi",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};

/**
 * @param {string} text
 * @param {Entity[]} entities Sorted by offset, the outer ones first.
 */
export function formatted(text, entities) {
  const root = make("div", { className: "text", dir: "auto" });
  const waiting = [...entities];
  let at = 0;

  /**
   * @param {HTMLElement} parent
   * @param {number} end
   */
  function fill(parent, end) {
    while (waiting.length && waiting[0].offset < end) {
      const [entity] = waiting.splice(0, 1);
      const stop = Math.min(entity.offset + entity.length, end);
      const node = wrapper(entity, text.slice(entity.offset, stop));
      parent.append(text.slice(at, entity.offset), node);
      at = entity.offset;
      fill(node, stop);
      if (entity.unix_time && entity.date_time_format)
        node.textContent = moment(entity.unix_time, entity.date_time_format);
    }
    parent.append(text.slice(at, end));
    at = end;
  }

  fill(root, text.length);
  return root;
}

/**
 * @param {Entity} entity
 * @param {string} text
 */
function wrapper(entity, text) {
  if (entity.type === "bot_command") return link(() => act("say", { text }));
  if (entity.type === "url") return link(() => follow(text));
  if (entity.type === "text_link") return link(() => follow(entity.url ?? ""));
  if (entity.type === "spoiler") return make("span", { className: "spoiler", tabIndex: 0 });
  return make(TAGS[entity.type] ?? "span", { className: entity.type });
}

/** @param {() => void} action */
function link(action) {
  const node = make("a", { href: "#" });
  node.onclick = (event) => {
    event.preventDefault();
    action();
  };
  return node;
}
