// Inside a widget's frame, before its own script: what Telegram takes away or counts.

/** @import {FromWidget, Start} from "./widgets.js" */

const NODES = 2000;
const HEAVY_ELEMENTS = 16;
const STORAGE_BYTES = 4096;
const NETWORK =
  "fetch XMLHttpRequest WebSocket EventSource RTCPeerConnection Worker BroadcastChannel";
const OUTSIDE_THE_PROFILE =
  "input, select, textarea, fieldset, progress, meter, dialog, audio, video, iframe, object, embed, " +
  "clipPath, mask, pattern, marker, filter, animate, animateTransform, animateMotion, foreignObject, image";

/** @type {Start} */
const start = JSON.parse(window.name);

/** @param {FromWidget} note */
const tell = (note) => parent.postMessage(note, "*");

function refuseNetwork() {
  throw new DOMException("Widgets have no network", "NetworkDisabledError");
}

/**
 * A sandboxed frame has no storage of its own, so the page keeps it.
 * @param {"localStorage" | "sessionStorage"} area
 */
function storage(area) {
  let items = new Map(start.stored[area]);
  /** @param {[string, string][]} entries */
  function save(entries) {
    const next = new Map(entries);
    if (new TextEncoder().encode([...next].flat().join("")).length > STORAGE_BYTES)
      throw new DOMException(`A widget stores ${STORAGE_BYTES} bytes`, "QuotaExceededError");
    items = next;
    tell({ type: "store", area, entries: [...items] });
  }
  const methods = {
    /** @param {number} index */
    key: (index) => [...items.keys()][index] ?? null,
    /** @param {unknown} key */
    getItem: (key) => items.get(String(key)) ?? null,
    /** @type {(key: unknown, value: unknown) => void} */
    setItem: (key, value) => save([...items, [String(key), String(value)]]),
    /** @param {unknown} key */
    removeItem: (key) => save([...items].filter(([each]) => each !== String(key))),
    clear: () => save([]),
    get length() {
      return items.size;
    },
  };
  return new Proxy(methods, {
    get: (_, key) => (key in methods ? Reflect.get(methods, key) : items.get(String(key))),
    set: (_, key, value) => (methods.setItem(key, value), true),
    deleteProperty: (_, key) => (methods.removeItem(key), true),
  });
}

/** @param {Element} element */
function isHeavy(element) {
  const { opacity, filter, backdropFilter, boxShadow } = getComputedStyle(element);
  const dimmed = Number(opacity) < 1 && !element.matches("button:disabled, button:active");
  const blurred = /\) \S+px \S+px (?!0px)/.test(boxShadow);
  const heavy = dimmed || blurred || filter !== "none" || backdropFilter !== "none";
  return heavy && element.checkVisibility();
}

function countNodes() {
  const walker = document.createTreeWalker(document.documentElement);
  let count = 1;
  while (walker.nextNode()) count++;
  return count;
}

function inspect() {
  for (const element of document.querySelectorAll(OUTSIDE_THE_PROFILE)) element.remove();
  if (countNodes() > NODES) tell({ type: "stopped", reason: `more than ${NODES} nodes` });
  else if ([...document.querySelectorAll("*")].filter(isHeavy).length > HEAVY_ELEMENTS)
    tell({ type: "stopped", reason: `more than ${HEAVY_ELEMENTS} heavy elements` });
}

for (const name of NETWORK.split(" ")) Object.assign(window, { [name]: refuseNetwork });
navigator.sendBeacon = /** @type {() => never} */ (refuseNetwork);
for (const area of /** @type {const} */ (["localStorage", "sessionStorage"]))
  Object.defineProperty(window, area, { value: storage(area) });
for (const type of ["keydown", "keyup", "touchstart", "touchmove", "touchend", "wheel"])
  addEventListener(type, (event) => event.stopImmediatePropagation(), true);
new MutationObserver(inspect).observe(document, {
  subtree: true,
  childList: true,
  attributes: true,
});
