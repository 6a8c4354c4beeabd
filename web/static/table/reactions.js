// The ready phrases that players send each other.

import { button } from "../controls.js";
import { make } from "../elements.js";
import { closeSheet, openSheet } from "../sheet.js";
import { say, words } from "../words.js";

const SHOWN_MS = 4500;

/** @param {import("./screen.js").TableScreen} table */
export function openReactions(table) {
  /** @param {import("../protocol.js").Ask} ask */
  const sending = (ask) => () => {
    closeSheet();
    table.send(ask);
  };
  const phrases = Object.entries(words.reactions).map(([phrase, text]) =>
    button(text, sending({ type: "react", phrase })),
  );
  const muted = Boolean(table.view?.muted);
  const label = say(muted ? "reactions-unmute" : "reactions-mute");
  openSheet(
    say("reactions-title"),
    make("div", { className: "phrases" }, ...phrases),
    button(label, sending({ type: "mute", muted: !muted }), { tone: "quiet", symbol: "chat" }),
  );
}

/** What a player has just said, beside their name. */
export class Bubble {
  #timer = 0;

  /** @param {string} place */
  constructor(place) {
    this.node = make("div", { className: `bubble of-${place}`, role: "status" });
  }

  /** @param {string} text */
  show(text) {
    this.node.replaceChildren(make("p", {}, text));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.node.replaceChildren(), SHOWN_MS);
  }
}
