// The terms of the next game. They are remembered, so that starting one stays a single tap.

import { button, icon } from "./controls.js";
import { fill, make } from "./elements.js";
import { memory, remember } from "./memory.js";
import { closeSheet, openSheet } from "./sheet.js";
import { initData } from "./messenger.js";
import { say, words } from "./words.js";

const LEVELS = [1, 2, 3, 4, 5];

/** Shows the terms as they stand, and opens them for change. */
export function optionsButton() {
  const node = make("button", { className: "quiet terms", onclick: () => openOptions(describe) });
  function describe() {
    const { rule_set, length, level } = memory;
    const terms = [say(`rules-${rule_set}`), words.lengths[length - 1], say(`level-${level}`)];
    if (memory.layout === "nackgammon") terms.push(say("start-nackgammon"));
    const purpose = make("span", { className: "unseen" }, `${say("web-options")}: `);
    fill(node, icon("options"), purpose, terms.join(say("separator")));
  }
  describe();
  return node;
}

/** Nothing for a Telegram user, who has a name already. */
export function nameField() {
  if (initData) return null;
  const input = make("input", { value: memory.name, maxLength: 24, dir: "auto", name: "nickname" });
  input.oninput = () => remember({ name: input.value });
  return make("label", { className: "field" }, make("span", {}, say("web-name")), input);
}

export function levelField() {
  const levels = LEVELS.map((level) =>
    choice("level", level === memory.level, () => remember({ level }), say(`level-${level}`)),
  );
  return make("fieldset", { className: "chips" }, make("legend", {}, say("web-level")), ...levels);
}

/** @param {() => void} changed */
function openOptions(changed) {
  const lengths = make(
    "select",
    { onchange: () => remember({ length: lengths.selectedIndex + 1 }) },
    ...words.lengths.map((length) => make("option", {}, length)),
  );
  lengths.selectedIndex = memory.length - 1;
  const ruleSets = Object.entries(words.usual_lengths).map(([rule_set, length]) => {
    const choose = () => {
      remember({ rule_set, length });
      lengths.selectedIndex = length - 1;
    };
    const lines = [say(`rules-${rule_set}`), make("small", {}, say(`web-about-${rule_set}`))];
    return choice("rules", rule_set === memory.rule_set, choose, ...lines);
  });
  const nack = make("input", { type: "checkbox", checked: memory.layout === "nackgammon" });
  nack.onchange = () => remember({ layout: nack.checked ? "nackgammon" : "standard" });
  openSheet(
    say("web-options"),
    // First, where a phone's keyboard cannot cover the name.
    make(
      "div",
      { className: "pair" },
      nameField(),
      make("label", { className: "field" }, make("span", {}, say("web-length")), lengths),
    ),
    make(
      "fieldset",
      { className: "rule-sets" },
      make("legend", {}, say("web-rule-set")),
      ...ruleSets,
    ),
    levelField(),
    make(
      "footer",
      {},
      make("label", { className: "choice tick" }, nack, make("span", {}, say("start-nackgammon"))),
      button(say("web-done"), closeSheet, { tone: "primary" }),
    ),
  ).onchange = changed;
}

/**
 * @param {string} name
 * @param {boolean} checked
 * @param {() => void} onchange
 * @param {import("./elements.js").Child[]} label
 */
function choice(name, checked, onchange, ...label) {
  const input = make("input", { type: "radio", name, checked, onchange });
  return make("label", { className: "choice" }, input, make("span", {}, ...label));
}
