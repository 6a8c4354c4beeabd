// What is needed only now and then at a table.

import { openRules } from "../book.js";
import { button, icon } from "../controls.js";
import { make } from "../elements.js";
import { openGlossary } from "../glossary.js";
import { languageButton, linkTo, visit, withKey } from "../navigation.js";
import { openReplay } from "../past/opening.js";
import { closeSheet, openSheet } from "../sheet.js";
import { tell } from "../messenger.js";
import { say } from "../words.js";
import { linkField, shareButton } from "./sharing.js";

/**
 * @import {Icon} from "../controls.js"
 * @import {Button, View} from "../protocol.js"
 * @import {TableScreen} from "./screen.js"
 */

/** @type {(label: string, symbol: Icon, action: () => unknown) => HTMLElement} */
const item = (label, symbol, action) => button(say(label), action, { tone: "quiet", symbol });

/** @param {TableScreen} table */
export function openMenu(table) {
  const { view, id } = table;
  const begun = view?.stage === "playing" || view?.stage === "over";
  const items = [
    item("web-rules", "book", openRules),
    item("web-glossary", "glossary", () => openGlossary({ table })),
    item("web-ask-title", "explain", () => openGlossary({ asking: true, table })),
    begun && item("web-share-game", "watch", () => inviteToWatch(withKey(`/m/${id}`, view.key))),
    view?.reviewable && item("button-review", "review", () => table.review.open()),
    view?.stage === "over" &&
      view.side !== null &&
      item("web-replay", "watch", () => openReplay(id)),
    begun && exportLink(withKey(`/m/${id}/match.mat`, view.key)),
    view && item("web-fair-dice", "dice", () => showFairness(view, id)),
    languageButton(),
    Boolean(view?.resignations.length) && item("button-resign", "flag", () => offerToResign(table)),
  ];
  openSheet(say("web-menu"), make("div", { className: "menu" }, ...items));
}

/** @param {TableScreen} table */
export function explain({ view }) {
  const footer = make("footer", {}, button(say("web-rules"), openRules, { symbol: "book" }));
  openSheet(say("web-explain"), make("p", {}, view?.remark), footer);
}

/** @param {string} path */
function inviteToWatch(path) {
  const url = linkTo(path);
  const about = make("p", {}, say("web-watch-link"));
  openSheet(say("web-share-game"), about, linkField(url), make("footer", {}, shareButton(url)));
}

/** @param {string} path */
function exportLink(path) {
  const link = make("a", { className: "quiet", href: path, download: "" });
  link.append(icon("save"), say("web-export"));
  // Telegram's web views do not download, so the file goes to the phone's browser.
  link.onclick = () => !tell("web_app_open_link", { url: linkTo(path) });
  return link;
}

/**
 * @param {View} view
 * @param {string} id
 */
function showFairness({ fairness, key }, id) {
  const check = () => visit(`${withKey(`/m/${id}/dice`, key)}#${fairness.commitment}`);
  const rows = Object.entries(fairness).flatMap(([name, value]) => [
    make("dt", {}, say(`web-${name}`)),
    make("dd", {}, value ? make("code", { dir: "ltr" }, value) : say("web-not-yet")),
  ]);
  openSheet(
    say("web-fair-dice"),
    make("p", {}, say("web-fair-dice-about")),
    make("dl", {}, ...rows),
    fairness.secret && make("footer", {}, button(say("web-check-dice"), check)),
  );
}

/** @param {TableScreen} table */
function offerToResign(table) {
  /** @param {Button} offer */
  function choice({ label, command, enabled, warning }) {
    const resign = () => {
      closeSheet();
      table.send({ type: "act", question: table.view?.question, command });
    };
    const node = button(label, resign, { tone: "plain grave", enabled });
    if (warning) node.append(make("small", {}, warning));
    return node;
  }

  table.openQuestion(say("web-resign-question"), ({ resignations, stakes }) => {
    if (!resignations.length) return null;
    const stay = button(say("button-keep-playing"), closeSheet, { tone: "primary" });
    const choices = make("div", { className: "stack" }, ...resignations.map(choice), stay);
    return [make("p", {}, stakes), choices];
  });
}
