// The main buttons of each stage of a table, and the field that goes with them.

import { button } from "../controls.js";
import { memory } from "../memory.js";
import { go, linkTo } from "../navigation.js";
import { nameField } from "../options.js";
import { say } from "../words.js";
import { linkField, shareButton } from "./sharing.js";

/**
 * @import {View} from "../protocol.js"
 * @import {TableScreen} from "./screen.js"
 */

const PRIMARY = { tone: "primary" };

/** @param {TableScreen} table */
const join = (table) => table.ask({ type: "join", name: memory.name });

/**
 * @param {TableScreen} table
 * @param {View} view
 */
export function formAt(table, { stage }) {
  if (stage === "inviting") return linkField(linkTo(`/m/${table.id}`));
  const field = stage === "invited" && nameField();
  if (field) field.onkeydown = ({ key }) => void (key === "Enter" && join(table));
  return field;
}

/**
 * @param {TableScreen} table
 * @param {View} view
 */
export function actionsAt(table, view) {
  const cancel = button(say("button-cancel"), () => table.ask({ type: "cancel" }));
  const newGame = button(say("web-new-game"), () => go(null), PRIMARY);
  switch (view.stage) {
    case "inviting":
      return [cancel, shareButton(linkTo(`/m/${table.id}`))];
    case "awaiting-answer":
      return [cancel];
    case "invited":
      return [button(say("button-join"), () => join(table), PRIMARY)];
    case "playing":
      return view.buttons.map(({ label, command, tone, enabled }) =>
        button(label, () => table.act(command), { tone, enabled }),
      );
    case "over":
      return [
        view.reviewable && button(say("button-review"), () => table.review.open()),
        rematchButton(table, view) ?? newGame,
      ];
    case "closed":
      return [newGame];
    default:
      return [];
  }
}

/**
 * @param {TableScreen} table
 * @param {View} view
 */
function rematchButton(table, { rematch, side }) {
  if (rematch) return button(say("web-to-rematch"), () => go(table.view?.rematch ?? null), PRIMARY);
  if (side === null) return null;
  return button(say("button-rematch"), () => table.ask({ type: "rematch" }), PRIMARY);
}
