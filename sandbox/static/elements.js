// Building the page from nodes, so that what people write always stays text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 */
export function make(tag, properties, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, properties);
  for (const child of children) if (child) node.append(child);
  return node;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Replace a container's children without losing the keyboard's place among its buttons.
 * A child that stays is not moved, since moving a frame would restart it.
 * @param {HTMLElement} container
 * @param {Child[]} children
 */
export function refill(container, ...children) {
  const buttons = () => [...container.querySelectorAll("button")];
  const focused = buttons().findIndex((button) => button === document.activeElement);
  const nodes = children.flatMap((child) =>
    child ? [typeof child === "string" ? new Text(child) : child] : [],
  );
  for (const old of [...container.childNodes]) if (!nodes.includes(old)) old.remove();
  nodes.forEach((node, index) => {
    const occupant = container.childNodes[index] ?? null;
    if (occupant !== node) container.insertBefore(node, occupant);
  });
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus({ preventScroll: true });
}

/** @param {number} id */
export const tint = (id) => `tint-${Math.abs(id) % 6}`;
