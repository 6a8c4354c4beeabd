// Inside a widget's frame, before its own script: a stand-in for `TelegramWidget`.

/** @import {FromWidget, Start, ToWidget} from "./widgets.js" */

const REQUEST_BYTES = 64;
const TEXT_LENGTH = 256;
const BACKGROUND_MS = 5000;
const HANDLERS_PER_EVENT = 16;
const TELEGRAM_HOSTS = ["t.me", "telegram.me", "telegram.dog"];
/** Each colour in the light and in the dark theme. */
const PALETTE = {
  bg_color: ["#ffffff", "#1d2b3a"],
  text_color: ["#14191e", "#f2f5f8"],
  hint_color: ["#5b6873", "#9fb2c4"],
  link_color: ["#1a6cb0", "#80c2fa"],
  button_color: ["#2274b8", "#2274b8"],
  button_text_color: ["#ffffff", "#ffffff"],
  secondary_bg_color: ["#f0f3f5", "#27394b"],
  accent_text_color: ["#1a6cb0", "#80c2fa"],
  subtitle_text_color: ["#5b6873", "#9fb2c4"],
  destructive_text_color: ["#b8403a", "#ff8a80"],
  section_bg_color: ["#ffffff", "#1d2b3a"],
  section_header_text_color: ["#1a6cb0", "#80c2fa"],
  section_separator_color: ["#dfe4e8", "#0e1621"],
  header_bg_color: ["#ffffff", "#17212b"],
  bottom_bar_bg_color: ["#ffffff", "#17212b"],
};

/** @type {Start} */
const start = JSON.parse(window.name);
const dark = matchMedia("(prefers-color-scheme: dark)");
/** @type {Map<string, Set<() => void>>} */
const handlers = new Map();
const tap = { unspent: false, beingHandled: false };
let lastBackground = -Infinity;
/** @type {{data: string, sent: boolean, resolve: (answer: object) => void, reject: (error: Error) => void} | null} */
let pending = null;

/** @param {FromWidget} note */
const tell = (note) => parent.postMessage(note, "*");
const nothing = () => {};

/** @type {object} */
const haptics = {
  impactOccurred: oneOf(["light", "medium", "heavy", "rigid", "soft"], () => haptics),
  notificationOccurred: oneOf(["error", "success", "warning"], () => haptics),
  selectionChanged: () => haptics,
};

const api = {
  profile: 1,
  /** @param {unknown} wanted */
  isProfileAtLeast: (wanted) => typeof wanted === "number" && wanted <= 1,
  colorScheme: "",
  themeParams: {},
  isActive: false,
  isPreview: false,
  isForward: false,
  chatType: "private",
  viewer: start.viewer && Object.freeze(start.viewer),
  chatData: start.chatData,
  publicData: start.publicData,
  wallet: null,
  contentSafeAreaInset: { top: 0, right: 0, bottom: 0, left: 0, cornerLeft: 0, cornerRight: 0 },
  HapticFeedback: haptics,
  ready: nothing,
  watchPublicData: nothing,
  unwatchPublicData: nothing,
  setResizeAnchor: oneOf(["top", "bottom"], nothing),
  request,
  copyText,
  /** @param {string} address */
  openLink: (address) => openLink(address, false),
  /** @param {string} address */
  openTelegramLink: (address) => openLink(address, true),
  /** @type {(type: string, handler: () => void) => void} */
  onEvent(type, handler) {
    const known = handlers.get(type) ?? new Set();
    if (known.size < HANDLERS_PER_EVENT) handlers.set(type, known.add(handler));
  },
  /** @type {(type: string, handler: () => void) => void} */
  offEvent(type, handler) {
    handlers.get(type)?.delete(handler);
  },
};

/**
 * @param {string[]} choices
 * @param {() => unknown} result
 * @returns {(choice: string) => unknown}
 */
function oneOf(choices, result) {
  return (choice) => {
    if (!choices.includes(choice)) throw new TypeError(`Expected one of ${choices.join(", ")}`);
    return result();
  };
}

/** @param {string} type */
function emit(type) {
  for (const handler of [...(handlers.get(type) ?? [])]) handler.call(api);
}

/** A tap unlocks one call, made directly in its handler. */
function spendTap() {
  const unlocked = tap.unspent && tap.beingHandled;
  if (unlocked) tap.unspent = false;
  return unlocked;
}

/** @param {string} code */
const failure = (code) => Object.assign(new Error(code), { name: "WidgetRequestError", code });

/** @param {unknown} data */
function request(data) {
  if (typeof data !== "string" || !data || new TextEncoder().encode(data).length > REQUEST_BYTES)
    throw new TypeError(`A request has 1 to ${REQUEST_BYTES} bytes`);
  if (!start.viewer) return Promise.reject(failure("NOT_ALLOWED"));
  if (pending) return Promise.reject(failure("BUSY"));
  const tapped = spendTap();
  if (!tapped && api.isActive && performance.now() - lastBackground < BACKGROUND_MS)
    return Promise.reject(failure("RATE_LIMITED"));
  return new Promise((resolve, reject) => {
    pending = { data, sent: false, resolve, reject };
    if (tapped || api.isActive) sendPending(tapped);
  });
}

/** @param {boolean} tapped */
function sendPending(tapped) {
  if (!pending || pending.sent) return;
  pending.sent = true;
  if (!tapped) lastBackground = performance.now();
  tell({ type: "request", data: pending.data });
}

/** @param {unknown} text */
function copyText(text) {
  if (typeof text !== "string" || !text || text.length > TEXT_LENGTH)
    throw new TypeError(`Only 1 to ${TEXT_LENGTH} characters can be copied`);
  if (spendTap()) tell({ type: "copy", text });
}

/**
 * @param {string} address
 * @param {boolean} inTelegram
 */
function openLink(address, inTelegram) {
  const { protocol, username, password, hostname } = new URL(address);
  const plain = protocol === "https:" && !username && !password && address.length <= TEXT_LENGTH;
  if (!plain || TELEGRAM_HOSTS.includes(hostname) !== inTelegram)
    throw new TypeError("This link cannot be opened");
  if (spendTap()) tell({ type: "link", address });
}

/** @param {string} address */
function openAnyLink(address) {
  if (address.startsWith("https:"))
    openLink(address, TELEGRAM_HOSTS.includes(new URL(address).hostname));
}

/**
 * Hand the widget a copy of the event. No promise's callback can run before the copy's handlers
 * have all returned, so only a direct call counts as made on the tap.
 * @param {MouseEvent} event
 */
function forwardTap(event) {
  if (!event.isTrusted) return;
  event.stopImmediatePropagation();
  event.preventDefault();
  if (event.type === "pointerup") tap.unspent = true;
  else if (!event.detail) return; // A key made this click, and widgets get no keys.
  tap.beingHandled = true;
  event.target?.dispatchEvent(new PointerEvent(event.type, event));
  tap.beingHandled = false;
}

function applyTheme() {
  const colors = Object.entries(PALETTE).map(([key, pair]) => [key, pair[dark.matches ? 1 : 0]]);
  const { style } = document.documentElement;
  api.colorScheme = dark.matches ? "dark" : "light";
  api.themeParams = Object.freeze(Object.fromEntries(colors));
  style.setProperty("--tg-color-scheme", api.colorScheme, "important");
  for (const [key, color] of colors)
    style.setProperty(`--tg-theme-${key.replaceAll("_", "-")}`, color, "important");
  emit("themeChanged");
}

/** @param {ToWidget} note */
function receive(note) {
  if (note.type === "answer") {
    if (note.error) pending?.reject(failure(note.error));
    else pending?.resolve(Object.freeze({ result: note.result || null }));
    pending = null;
  } else {
    const keys = /** @type {const} */ (["chatData", "publicData"]);
    const changed = keys.filter((key) => api[key] !== note[key]);
    for (const key of changed) api[key] = note[key];
    for (const key of changed) emit(`${key}Changed`);
    if (note.visible !== api.isActive) setActive(note.visible);
  }
}

/** @param {boolean} active */
function setActive(active) {
  api.isActive = active;
  lastBackground = -Infinity;
  if (active) sendPending(false);
  document.dispatchEvent(new Event("visibilitychange"));
  emit(active ? "activated" : "deactivated");
}

const tellHeight = () => tell({ type: "height", height: document.documentElement.offsetHeight });

Object.assign(window, { TelegramWidget: api, open: openAnyLink });
Object.defineProperty(document, "hidden", { get: () => !api.isActive });
Object.defineProperty(navigator, "language", { value: start.language });
addEventListener("pointerup", forwardTap, true);
addEventListener("click", forwardTap, true);
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  openAnyLink(link.getAttribute("href") ?? "");
});
addEventListener("message", ({ source, data }) => source === parent && receive(data));
addEventListener("DOMContentLoaded", tellHeight);
new ResizeObserver(tellHeight).observe(document.documentElement);
dark.onchange = applyTheme;
applyTheme();
tell({ type: "started" });
