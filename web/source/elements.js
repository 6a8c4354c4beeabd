// Building the page from nodes, so that what people write always stays text.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {Child[]} children */
const present = (children) => children.flatMap((child) => child || []);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 */
export function make(tag, properties, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, properties);
  node.append(...present(children));
  return node;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function draw(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...present(children));
  return node;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {Element} container
 * @param {Child[]} children
 */
export function fill(container, ...children) {
  container.replaceChildren(...present(children));
}

/**
 * Like `fill`, but if the children look the same the old ones stay, and so do the focus and any
 * tap that has begun on them. Their handlers must therefore not depend on when they were made.
 * @param {Element} container
 * @param {Child[]} children
 * @returns Whether anything changed.
 */
export function refresh(container, ...children) {
  const fresh = /** @type {Element} */ (container.cloneNode());
  fill(fresh, ...children);
  if (fresh.isEqualNode(container)) return false;
  container.replaceChildren(...fresh.childNodes);
  return true;
}
