// The page's own words, in the language of the person that the visitor is acting as.

import { me } from "./state.js";

const ENGLISH = {
  title: "Takhteh sandbox",
  about:
    "This page stands in for Telegram and Bale, so that you can try the real bot without a token. You play all the people.",
  browser: "Or play on the browser board",
  actAs: "Act as",
  chats: "Chats",
  messages: "Messages",
  message: "Message",
  commands: "Commands",
  attach: "Attach a file",
  send: "Send",
  reply: "Reply",
  cancel: "Cancel",
  ok: "OK",
  bot: "bot",
  members: "members",
  online: "online",
  via: "via",
  photo: "Photo",
  widget: "Widget",
  widgetStopped: "Widget stopped",
  onlyYou: "Only you can see this",
  kilobytes: "kB",
  copied: "Copied",
  unread: "unread",
  empty: "No messages yet",
  noResults: "No results",
  chooseChat: "Choose a chat",
  connecting: "connecting…",
  noAnswer: "The bot did not answer.",
  tooBig: "That file is too big.",
  failed: "That did not go through.",
  groupHint:
    "Try the bot in a pretend Telegram: send /play, then switch to another person above and join.",
  privateHint: "This is your own chat with the bot.",
  directHint: "The bot is not in this chat, but you can call it by name.",
};

/** @type {typeof ENGLISH} */
const PERSIAN = {
  title: "محیط آزمایشی تخته",
  about:
    "این صفحه جای تلگرام و بله را می‌گیرد تا رباتِ واقعی را بدون توکن امتحان کنید. نقش همهٔ آدم‌ها با شماست.",
  browser: "یا روی تختهٔ مرورگر بازی کنید",
  actAs: "در نقش",
  chats: "گفتگوها",
  messages: "پیام‌ها",
  message: "پیام",
  commands: "دستورها",
  attach: "پیوست فایل",
  send: "ارسال",
  reply: "پاسخ",
  cancel: "لغو",
  ok: "باشه",
  bot: "ربات",
  members: "عضو",
  online: "آنلاین",
  via: "از طریق",
  photo: "عکس",
  widget: "ویجت",
  widgetStopped: "ویجت متوقف شد",
  onlyYou: "فقط شما این پیام را می‌بینید",
  kilobytes: "کیلوبایت",
  copied: "کپی شد",
  unread: "خوانده‌نشده",
  empty: "هنوز پیامی نیست",
  noResults: "نتیجه‌ای پیدا نشد",
  chooseChat: "یک گفتگو انتخاب کنید",
  connecting: "در حال اتصال…",
  noAnswer: "ربات پاسخی نداد.",
  tooBig: "این فایل خیلی بزرگ است.",
  failed: "انجام نشد.",
  groupHint:
    "ربات را در یک تلگرامِ ساختگی امتحان کنید: دستور \u2066/play\u2069 را بفرستید، سپس از بالا نفر دیگری را انتخاب کنید و وارد بازی شوید.",
  privateHint: "این گفتگوی خصوصی شما با ربات است.",
  directHint: "ربات در این گفتگو نیست، ولی می‌توانید با نوشتن نامش صدایش کنید.",
};

/** @typedef {keyof typeof ENGLISH} Word */

export const language = () => (me().language.startsWith("fa") ? "fa" : "en");

/** @param {Word} key */
export const word = (key) => (language() === "fa" ? PERSIAN : ENGLISH)[key];

/** @param {number} value */
export const number = (value) => value.toLocaleString(language());

/** @param {number} seconds */
export const time = (seconds) =>
  new Date(seconds * 1000).toLocaleTimeString(language(), { timeStyle: "short", hourCycle: "h23" });

export function translatePage() {
  document.documentElement.lang = language();
  document.documentElement.dir = language() === "fa" ? "rtl" : "ltr";
  document.title = word("title");
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = word(/** @type {Word} */ (node.getAttribute("data-word")));
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = word(/** @type {Word} */ (node.getAttribute("data-label")));
  }
}
