// What this browser remembers between visits. A browser may refuse to, and then we do without.

const KEY = "takhteh";

export const memory = {
  language: "",
  name: "",
  level: 2,
  rule_set: "simple",
  length: 1,
  layout: "standard",
  sound: true,
  /** @type {string[]} The latest tables whose end has been seen here. */
  seen: [],
};

try {
  Object.assign(memory, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
} catch {
  // The defaults stand.
}

/** @param {Partial<typeof memory>} changes */
export function remember(changes) {
  Object.assign(memory, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // They hold until the page is closed.
  }
}
