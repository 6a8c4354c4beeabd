// Keeps a keyboard player's focus on whatever there is to do next.

let byKeyboard = false;
// Typing a name on a phone does not make a keyboard player.
addEventListener(
  "keydown",
  ({ target }) => (byKeyboard = !(target instanceof HTMLInputElement)),
  true,
);
addEventListener("pointerdown", () => (byKeyboard = false), true);

const NEXT = [
  ".place.target:not([hidden])",
  ".place:not([hidden])",
  ".actions[aria-busy=false] .primary:enabled",
];

/** @param {HTMLElement} table */
export function keepFocus(table) {
  const lost = document.activeElement?.matches("body, [hidden], :disabled");
  if (!byKeyboard || !lost) return;
  const next = NEXT.map((selector) => table.querySelector(selector)).find(Boolean);
  if (next instanceof HTMLElement) next.focus();
}
