// Following a link as a messenger would: those to the bot stay inside the sandbox.

import { become, chatsOf, me, state, visit } from "./state.js";
import { act } from "./server.js";
import { pickChat } from "./notices.js";
import { write } from "./draft.js";

/** @param {string} address */
export function follow(address) {
  const url = new URL(address.includes("://") ? address : `https://${address}`);
  const query = url.searchParams;
  const path = url.pathname.toLowerCase().replace(/\/$/, "");
  // A link of the other messenger is followed by the first person there.
  const reader = [me(), ...state.people].find(({ host }) => host === url.host);
  if (reader && path === `/${state.bot.username}`) {
    if (reader !== me()) become(reader);
    enterBot(query);
  } else if (reader && path.startsWith("/share")) {
    pickChat(chatsOf(), (chat) => {
      visit(chat.id);
      write([query.get("url"), query.get("text")].filter(Boolean).join("\n"));
    });
  } else if (url.protocol === "https:" || url.protocol === "http:") {
    window.open(url, "_blank", "noopener");
  }
}

/** @param {URLSearchParams} query */
function enterBot(query) {
  if (query.has("startapp")) {
    openMiniApp("/", query.get("startapp"));
  } else if (query.has("startgroup")) {
    const groups = chatsOf().filter(({ kind }) => kind === "group");
    pickChat(groups, (chat) => {
      visit(chat.id);
      act("say", { text: `/start@${state.bot.username} ${query.get("startgroup")}` });
    });
  } else {
    visit(me().id);
    if (query.has("start")) act("say", { text: `/start ${query.get("start")}` });
  }
}

/**
 * @param {string} address
 * @param {string | null} startParam
 */
export async function openMiniApp(address, startParam = null) {
  const launch = await act("launch", { startParam });
  if (!launch) return;
  const url = new URL(address, location.origin);
  if (startParam) url.searchParams.set("tgWebAppStartParam", startParam);
  const fragment = `tgWebAppData=${encodeURIComponent(launch.initData)}&tgWebAppVersion=8.0&tgWebAppPlatform=web`;
  url.hash = url.hash ? `${url.hash}?${fragment}` : fragment;
  window.open(url, "_blank", "noopener");
}
