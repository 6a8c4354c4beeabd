// A message's inline keyboard, and what each kind of button does.

import { chatsOf, state, visit } from "./state.js";
import { follow, openMiniApp } from "./links.js";
import { copy, pickChat, showAlert, toast } from "./notices.js";
import { act } from "./server.js";
import { make } from "./elements.js";
import { write } from "./draft.js";

/** @import {Button, ChosenChat, Message} from "./state.js" */

/** @param {Message} message */
export function keyboard(message) {
  const rows = message.rows.map((row) =>
    make("div", {}, ...row.map((button) => key(message, button))),
  );
  return rows.length > 0 && make("div", { className: "keyboard" }, ...rows);
}

/**
 * @param {Message} message
 * @param {Button} button
 */
function key(message, button) {
  const node = make("button", { className: button.style ?? "", dir: "auto" }, button.text);
  if (button.callback_data === undefined)
    node.classList.add(button.copy_text ? "copies" : "leaves");
  node.onclick = async () => {
    node.classList.add("busy");
    await press(message, button);
    node.classList.remove("busy");
  };
  return node;
}

/**
 * @param {Message} message
 * @param {Button} button
 */
async function press(message, button) {
  if (button.callback_data !== undefined) {
    const answer = await act("tap", { message: message.id, data: button.callback_data });
    if (answer?.text) (answer.alert ? showAlert : toast)(answer.text);
    if (answer?.url) follow(answer.url);
  } else if (button.url) {
    follow(button.url);
  } else if (button.web_app) {
    await openMiniApp(button.web_app.url);
  } else if (button.copy_text) {
    await copy(button.copy_text.text);
  } else if (button.switch_inline_query_current_chat !== undefined) {
    write(`@${state.bot.username} ${button.switch_inline_query_current_chat}`);
  } else {
    switchChat(button.switch_inline_query_chosen_chat ?? { query: button.switch_inline_query });
  }
}

/** @param {ChosenChat} choice */
function switchChat(choice) {
  const allowed = {
    direct: choice.allow_user_chats,
    private: choice.allow_bot_chats,
    group: choice.allow_group_chats,
  };
  const chats = chatsOf().filter(({ kind }) => allowed[kind]);
  pickChat(chats.length ? chats : chatsOf(), (chat) => {
    visit(chat.id);
    write(`@${state.bot.username} ${choice.query ?? ""}`);
  });
}
