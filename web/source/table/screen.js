// A table: keeps the board and the panel in step with the server, and sends what the player does.

import { Board } from "../board/board.js";
import { Hand } from "../board/hand.js";
import { TO_SEE_A_QUESTION_MS } from "../busy.js";
import { button, toast } from "../controls.js";
import { make } from "../elements.js";
import { Line } from "../line.js";
import { memory, remember } from "../memory.js";
import { go } from "../navigation.js";
import { closeSheet, openQuestion, openSheet } from "../sheet.js";
import { sound } from "../sound.js";
import { tell } from "../messenger.js";
import { say } from "../words.js";
import { Panel } from "./panel.js";
import { Playback } from "./playback.js";
import { ReviewSheet } from "./review.js";
import { TalkSheet } from "./talk.js";
import { soundNews, soundPieces } from "./sounds.js";

/**
 * @import {Child} from "../elements.js"
 * @import {Ask, Frame, Hint, Incoming, Move, Picture, Route, Update, View} from "../protocol.js"
 */

/** A longer hint, which is one on the cube, opens in a sheet. */
const LINES_BESIDE_THE_BOARD = 4;

export class TableScreen {
  /** @type {View | null} The latest, which may not be on the board yet. */
  view = null;
  /** @type {View | null} The one that a tap answers. */
  #shown = null;
  /** @type {Picture | null} */
  #drawn = null;
  /** @type {Hint | null} */
  #hint = null;
  #asking = false;
  #lastAsked = "";
  /** Runs while the question on the screen is too new to have been seen. */
  #unseen = 0;
  #redrawSheet = () => {};
  #board = new Board();
  #hand = new Hand(this.#board, (routes) => this.#chooseRoute(routes));
  #playback = new Playback(
    this.#board,
    (frame) => this.#showFrame(frame),
    () => this.#show(),
  );
  talk = new TalkSheet((ask) => this.send(ask));
  review = new ReviewSheet(() => this.#line.ask({ type: "review" }));
  #panel;
  #line;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.#board.node.addEventListener("click", () => this.#playback.skip());
    this.#panel = new Panel(this, this.#board.node);
    this.node = this.#panel.node;
    this.#line = new Line(id, (message) => this.#hear(message));
  }

  leave() {
    this.#line.close();
    this.#playback.stop();
    this.#panel.clocks.stop();
    clearTimeout(this.#unseen);
  }

  /**
   * A request during which the game can go on.
   * @param {Ask} ask
   */
  async send(ask) {
    const answer = await this.#line.ask(ask);
    const told = answer.refusal ?? answer.notice;
    if (told) toast(told);
    return answer;
  }

  /**
   * A request that answers the screen's question, which takes no other answer meanwhile.
   * @param {Ask} ask
   */
  async ask(ask) {
    if (this.#asking) return;
    [this.#asking, this.#lastAsked] = [true, ask.type];
    this.#panel.setBusy(true);
    const { table } = await this.send(ask);
    this.#asking = false;
    if (table) go(table);
    else this.#showUnlessPlaying();
  }

  /** @param {object} command */
  act(command) {
    return this.ask({ type: "act", question: this.#shown?.question, command });
  }

  async askForHint() {
    const question = this.view?.question;
    const { hint } = await this.send({ type: "hint" });
    if (!hint || question !== this.view?.question) return;
    if (hint.lines.length > LINES_BESIDE_THE_BOARD) {
      const lines = hint.lines.map((line) => make("p", {}, line));
      openSheet(say("button-hint"), make("div", { className: "hint" }, ...lines));
      return;
    }
    this.#hint = hint;
    if (!this.#asking) this.#showUnlessPlaying();
  }

  /**
   * Ask the player something in a sheet that keeps up with the table.
   * @param {string} title
   * @param {(view: View) => Child[] | null} content Null once the question is gone.
   */
  openQuestion(title, content) {
    this.#redrawSheet = openQuestion(title, () => this.view && content(this.view));
  }

  /** @param {Incoming | {type: "lost"}} message */
  #hear(message) {
    if (message.type === "update") this.#update(message);
    if (message.type === "time") this.#panel.clocks.show(message, this.view?.side ?? null);
    if (message.type === "review") this.review.show(message);
    if (message.type === "lost") this.review.resume();
    if (message.type === "said") {
      this.#panel.bubble.show(message.side, message.text);
      sound("said");
    }
    if (message.type === "farewell") {
      this.leave();
      this.#hand.offer([], null);
      this.#panel.showFarewell(message.refusal);
    }
  }

  /** @param {Update} update */
  #update({ view, frames }) {
    if (this.#hint?.passing) this.#hint = null;
    if (view.question !== this.view?.question) {
      this.#hint = null;
      this.#hand.forgetEarlyTaps();
    }
    this.view = view;
    if (view.stage === "over" && !memory.seen.includes(this.id)) {
      remember({ seen: [...memory.seen.slice(-20), this.id] });
    }
    // A second step, so that the page holds the secret's hash before it completes the seed.
    if (view.stage === "calling-robot") this.ask({ type: "robot", level: memory.level });
    this.#redrawSheet();
    this.talk.show(view);
    this.#playback.add(frames);
  }

  /**
   * @param {Picture} picture
   * @param {Route[]} routes
   */
  #draw(picture, routes) {
    const landing = this.#board.show(picture, routes);
    if (this.#drawn) soundPieces(this.#drawn, picture, landing);
    this.#drawn = picture;
  }

  /** @param {Frame} frame */
  #showFrame({ picture, caption }) {
    this.#hand.offer([], picture);
    this.#panel.showMoment(caption, picture.side);
    this.#draw(picture, []);
  }

  #showUnlessPlaying() {
    if (!this.#playback.running) this.#show();
  }

  #show() {
    const [view, old, hint] = [this.view, this.#shown, this.#hint];
    if (!view) return;
    this.#shown = view;
    if (old) soundNews(old, view);
    if (view.question !== old?.question || view.stage !== old.stage) this.#waitUntilSeen(view);
    const ownSteps = view.buttons.some(
      ({ command, enabled }) => command.type === "undo" && enabled,
    );
    const busy = this.#asking || this.#unseen !== 0;
    this.#board.node.classList.toggle("advised", hint !== null);
    this.#draw(view.picture, hint?.routes ?? (ownSteps ? [] : view.picture.routes));
    this.#panel.setBusy(busy);
    this.#hand.offer(busy ? [] : view.moves, view.picture);
    this.#panel.show(view, hint);
    if (!busy) this.#hand.playEarlyTaps();
  }

  /**
   * A tap that was meant for the last question must not answer this one. After a button, a roll
   * is safe at once: its own buttons are off until a checker has been moved.
   * @param {View} view
   */
  #waitUntilSeen({ stage, buttons }) {
    const answerable = stage !== "playing" || buttons.some(({ enabled }) => enabled);
    clearTimeout(this.#unseen);
    this.#unseen = 0;
    if (!answerable && this.#lastAsked !== "move") return;
    this.#unseen = setTimeout(() => {
      this.#unseen = 0;
      if (!this.#asking) this.#showUnlessPlaying();
    }, TO_SEE_A_QUESTION_MS);
  }

  /** @param {Move[]} routes */
  #chooseRoute(routes) {
    if (routes.length === 1) return this.#move(routes[0]);
    this.#hand.forgetEarlyTaps();
    this.#show();
    const asked = this.#shown?.question;
    /** @param {Move} move */
    const choice = (move) =>
      button(move.route, () => {
        closeSheet();
        this.#move(move);
      });
    this.openQuestion(say("web-which-route"), ({ question }) =>
      question === asked ? [make("div", { className: "stack" }, ...routes.map(choice))] : null,
    );
  }

  /** @param {Move} move */
  #move({ source, target, via }) {
    if (!this.#shown || this.#asking) return this.#show();
    const { picture, question } = this.#shown;
    // The checker sets off at once. Whatever the server makes of it comes with the answer.
    const checkers = picture.checkers.map((counts) => [...counts]);
    checkers[picture.bottom][source] -= 1;
    checkers[picture.bottom][target] += 1;
    this.#hand.offer([], picture);
    this.#hand.keepEarlyTaps();
    this.#draw({ ...picture, checkers }, []);
    tell("web_app_trigger_haptic_feedback", { type: "impact", impact_style: "light" });
    this.ask({ type: "move", question, source, target, via });
  }
}
