// The replay's two sheets: the list of a game's moves, and the study of one decision.

import { button, toast } from "../controls.js";
import { fill, make } from "../elements.js";
import { newRequest, post } from "../line.js";
import { memory } from "../memory.js";
import { go } from "../navigation.js";
import { levelField } from "../options.js";
import { closeSheet, openSheet } from "../sheet.js";
import { copy, linkField } from "../table/sharing.js";
import { say } from "../words.js";

/** @import {Moment} from "./views.js" */

/**
 * @param {Moment[]} moments
 * @param {number} present
 * @param {(index: number) => void} choose
 */
export function openMoves(moments, present, choose) {
  const rows = moments.map(({ side, brief, error }, index) => {
    const onclick = () => {
      closeSheet();
      choose(index);
    };
    const chip = make("span", { className: `chip side-${side}` });
    const properties = { onclick, ariaCurrent: index === present ? "step" : null };
    return (
      brief && make("button", properties, chip, make("span", {}, brief), make("b", {}, error?.mark))
    );
  });
  const sheet = openSheet(say("web-moves"), make("div", { className: "moves" }, ...rows));
  sheet.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}

/**
 * @param {string} link
 * @param {Moment} moment
 * @param {string} rule_set
 */
export async function openStudy(link, { number, position }, rule_set) {
  /** @param {boolean} other_side */
  function playing(other_side) {
    const fields = { request: newRequest(), rule_set, position, other_side, name: memory.name };
    return async () => {
      const { table, refusal } = await post("/tables/study", fields);
      if (table) go(table);
      if (refusal) toast(refusal);
    };
  }
  const analysis = make("div", { className: "candidates", role: "status" }, say("web-thinking"));
  const field = Object.assign(linkField(position), { ariaLabel: say("web-position-id") });
  openSheet(
    say("web-study"),
    analysis,
    make(
      "div",
      { className: "writing" },
      field,
      button(say("web-copy-id"), () => copy(position)),
    ),
    levelField(),
    make(
      "footer",
      {},
      button(say("button-other-side"), playing(true)),
      button(say("button-play-from-here"), playing(false), { tone: "primary" }),
    ),
  );
  /** @type {{lines?: string[], refusal?: string}} */
  const { lines, refusal } = await post("/replays/candidates", { link, number });
  fill(analysis, ...(lines ?? [refusal]).map((line) => make("p", {}, line)));
}
