// Everything around the board: the players, what is said, and the buttons.

import { setBusy } from "../busy.js";
import { button, iconButton } from "../controls.js";
import { fill, make, refresh } from "../elements.js";
import { memory, remember } from "../memory.js";
import { go } from "../navigation.js";
import { say } from "../words.js";
import { actionsAt, formAt } from "./actions.js";
import { Clocks } from "./clocks.js";
import { keepFocus } from "./focus.js";
import { explain, openMenu } from "./menu.js";
import { Bubble } from "./talk.js";

/**
 * @import {Hint, View} from "../protocol.js"
 * @import {TableScreen} from "./screen.js"
 */

/** @param {string} line */
const paragraph = (line) => make("p", {}, line);

/**
 * @param {View} view
 * @param {number} side
 * @param {HTMLElement} clock
 */
function nameplate({ players, side: own, stage }, side, clock) {
  const { name, score } = players[side] ?? { name: say("web-empty-seat"), score: null };
  return [
    make("span", {
      className: `chip side-${side}`,
      role: "img",
      ariaLabel: say(`web-side-${side}`),
    }),
    make(
      "span",
      { className: "who" },
      make("span", { className: side in players ? "name" : "name vacant" }, name),
      make("small", {}, side === own && stage !== "calling-robot" && say("web-you"), clock),
    ),
    score && make("b", { className: "score", title: say("web-score") }, score),
  ];
}

export class Panel {
  clocks = new Clocks();
  #terms = make("h1", {}, say("web-title"));
  #plates = ["far", "near"].map((place) => make("div", { className: `player ${place}` }));
  bubble = new Bubble();
  #tools = make("div", {});
  #speaker = make("div", {});
  #notice = make("div", { className: "notice" });
  #status = make("p", { className: "status" }, say("web-connecting"));
  #story = make("div", { className: "story" });
  #form = make("div", { className: "form" });
  #talk = make(
    "div",
    { className: "talk", tabIndex: 0 },
    this.#status,
    this.#notice,
    this.#story,
    this.#form,
  );
  #actions = make("div", { className: "actions" });
  #plaque = make("div", { className: "plaque" });
  #voice = make("div", { className: "unseen", role: "log" });
  /** @type {string[]} */
  #spoken = [];
  #bottom = 0;
  #question = 0;
  #table;

  /**
   * @param {TableScreen} table
   * @param {HTMLElement} board
   */
  constructor(table, board) {
    this.#table = table;
    const home = iconButton("home", say("web-home"), () => go(null));
    const menu = iconButton("menu", say("web-menu"), () => openMenu(table));
    const tools = make("div", { className: "tools" }, this.#tools, this.#speaker);
    this.node = make(
      "div",
      { className: "table" },
      make("header", {}, home, this.#terms, menu),
      this.#plates[0],
      make("div", { className: "felt" }, board, this.#plaque),
      make("div", { className: "own" }, this.#plates[1], tools),
      this.bubble.node,
      this.#talk,
      this.#actions,
      this.#voice,
    );
    this.setBusy(true);
    this.#showSpeaker();
  }

  /**
   * @param {View} view
   * @param {Hint | null} hint
   */
  show(view, hint) {
    const table = this.#table;
    const lines = hint?.lines ?? view.story;
    const playing = view.stage === "playing";
    // The words' room does not shrink within a turn, or the board would grow under a finger.
    const isSameTurn = playing && view.question === this.#question;
    this.#talk.style.setProperty("--kept", `${isSameTurn ? this.#talk.offsetHeight : 0}px`);
    [this.#bottom, this.#question] = [view.picture.bottom, view.question];
    this.node.dataset.stage = view.stage;
    this.#terms.textContent = view.terms;
    this.#plates.forEach((plate, near) => {
      const side = this.#sideAt(near);
      fill(plate, ...nameplate(view, side, this.clocks.nodes[side]));
    });
    this.#showTurn(view.players.findIndex((player) => player.on_turn));
    this.#status.textContent = view.status;
    this.#talk.classList.toggle("hint", hint !== null);
    refresh(this.#notice, view.notice && paragraph(view.notice));
    refresh(this.#story, ...lines.map(paragraph));
    refresh(this.#form, formAt(table, view));
    refresh(this.#actions, ...actionsAt(table, view));
    refresh(this.#plaque, view.stage === "over" && paragraph(view.status));
    const enabled = view.players[this.#bottom]?.on_turn;
    const askHint = () => table.askForHint();
    refresh(
      this.#tools,
      playing &&
        view.coached &&
        button(say("button-hint"), askHint, { tone: "quiet", symbol: "hint", enabled }),
      view.may_react && iconButton("smile", say("reactions-title"), () => table.talk.open()),
      playing && iconButton("explain", say("web-explain"), () => explain(table)),
    );
    document.title = `${view.notice ?? view.status} · ${say("web-title")}`;
    this.#announce([...lines, view.status, ...(view.notice ? [view.notice] : [])]);
    keepFocus(this.node);
  }

  /**
   * While something is being acted out.
   * @param {string} caption
   * @param {number} side
   */
  showMoment(caption, side) {
    this.#status.textContent = caption;
    this.#talk.classList.remove("hint");
    fill(this.#story);
    fill(this.#notice);
    this.#showTurn(side);
    this.setBusy(true);
    for (const node of this.node.querySelectorAll(".actions button, .tools .quiet")) {
      node.setAttribute("disabled", "");
    }
  }

  /** @param {string} refusal */
  showFarewell(refusal) {
    this.node.dataset.stage = "closed";
    this.showMoment(refusal, -1);
    for (const part of [this.#form, this.#tools, this.#plaque]) fill(part);
    fill(
      this.#actions,
      button(say("web-home"), () => go(null), { tone: "primary" }),
    );
    this.#announce([refusal]);
    this.setBusy(false);
  }

  /** @param {boolean} busy */
  setBusy(busy) {
    setBusy(this.#actions, busy);
  }

  #showSpeaker() {
    const toggle = () => {
      remember({ sound: !memory.sound });
      this.#showSpeaker();
      this.#speaker.querySelector("button")?.focus();
    };
    fill(
      this.#speaker,
      memory.sound
        ? iconButton("sound", say("web-mute"), toggle)
        : iconButton("silence", say("web-unmute"), toggle),
    );
  }

  /** @param {number} near */
  #sideAt(near) {
    return near ? this.#bottom : 1 - this.#bottom;
  }

  /** @param {number} side */
  #showTurn(side) {
    this.#plates.forEach((plate, near) =>
      plate.classList.toggle("on-turn", this.#sideAt(near) === side),
    );
  }

  /**
   * A screen reader is told only the lines that are new.
   * @param {string[]} lines
   */
  #announce(lines) {
    const news = lines.filter((line) => !this.#spoken.includes(line));
    if (news.length) fill(this.#voice, ...news.map(paragraph));
    this.#spoken = lines;
  }
}
