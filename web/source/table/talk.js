// What players say to each other: ready phrases and their own words.

import { button } from "../controls.js";
import { make, refresh } from "../elements.js";
import { closeSheet, openSheet } from "../sheet.js";
import { say, words } from "../words.js";

/** @import {Answer, Ask, View} from "../protocol.js" */

const SHOWN_MS = 4500;
const LONGEST_LINE = 300;

export class TalkSheet {
  #lines = make("div", { className: "lines" });
  #writing = make("div", {});
  #controls = make("div", { className: "talk-controls" });
  #field = make("input", { dir: "auto", maxLength: LONGEST_LINE, enterKeyHint: "send" });
  /** @type {View["writing"] | null} */
  #mayWrite = null;
  #send;

  /** @param {(ask: Ask) => Promise<Answer>} send */
  constructor(send) {
    this.#send = send;
  }

  open() {
    const phrases = Object.entries(words.reactions).map(([phrase, text]) =>
      button(text, this.#closingWith({ type: "react", phrase })),
    );
    const ready = make("div", { className: "phrases" }, ...phrases);
    openSheet(say("reactions-title"), this.#writing, this.#lines, ready, this.#controls);
  }

  /** @param {View} view */
  show({ talk, side, writing, muted }) {
    const lines = talk.map(([by, text]) =>
      make("p", { className: by === side ? "own" : "" }, text),
    );
    refresh(this.#lines, ...lines.reverse());
    if (writing !== this.#mayWrite) this.#writing.replaceChildren(this.#wayToWrite(writing));
    this.#mayWrite = writing;
    const quiet = { tone: "quiet" };
    const mute = this.#closingWith({ type: "mute", muted: !muted });
    refresh(
      this.#controls,
      button(say(muted ? "reactions-unmute" : "reactions-mute"), mute, quiet),
      button(say("button-block"), () => this.#askAboutBlocking(), quiet),
      button(say("button-report"), () => this.#askAboutReporting(), quiet),
    );
  }

  /** @param {View["writing"]} writing */
  #wayToWrite(writing) {
    if (writing === "asked") return make("p", {}, say("web-talk-waiting"));
    if (writing === "ask") {
      const allow = button(say("button-allow-talk"), () => this.#send({ type: "allow" }));
      return make("div", { className: "stack" }, make("p", {}, say("web-talk-strangers")), allow);
    }
    this.#field.ariaLabel = this.#field.placeholder = say("web-talk-field");
    const send = make("button", { className: "primary" }, say("web-talk-send"));
    const form = make("form", { className: "writing" }, this.#field, send);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#sendLine();
    };
    return form;
  }

  /** What is refused comes back into the field, so that it need not be typed again. */
  async #sendLine() {
    const text = this.#field.value;
    this.#field.value = "";
    if (text.trim() && (await this.#send({ type: "say", text })).refusal)
      this.#field.value ||= text;
  }

  #askAboutBlocking() {
    const block = button(say("button-block"), this.#closingWith({ type: "block", blocked: true }));
    const undo = button(
      say("button-unblock"),
      this.#closingWith({ type: "block", blocked: false }),
    );
    const choices = make("div", { className: "stack" }, block, undo);
    openSheet(say("button-block"), make("p", {}, say("web-block-about")), choices);
  }

  #askAboutReporting() {
    const report = button(say("button-report"), this.#closingWith({ type: "report" }));
    const choices = make("div", { className: "stack" }, report);
    openSheet(say("button-report"), make("p", {}, say("web-report-about")), choices);
  }

  /** @param {Ask} ask */
  #closingWith(ask) {
    return () => {
      closeSheet();
      this.#send(ask);
    };
  }
}

/** What a player has just said. It lies over the heading, where it hides nothing of the game. */
export class Bubble {
  node = make("div", { className: "bubble", role: "status" });
  #timer = 0;

  /**
   * @param {number} side
   * @param {string} text
   */
  show(side, text) {
    const chip = make("span", { className: `chip side-${side}` });
    this.node.replaceChildren(chip, make("p", { dir: "auto" }, text));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.node.replaceChildren(), SHOWN_MS);
  }
}
