// The ways into a replay: a match file, and a table at which one has played.

import { button, toast } from "../controls.js";
import { make } from "../elements.js";
import { post } from "../line.js";
import { visit } from "../navigation.js";
import { openSheet } from "../sheet.js";
import { say } from "../words.js";

const MAX_BYTES = 2 ** 20;

/** @param {{link?: string, side?: number, refusal?: string}} answer */
function follow({ link, side = 0, refusal }) {
  if (link) visit(`/r/${link}?side=${side}`);
  if (refusal) toast(refusal);
}

/**
 * @param {string} file In base64.
 * @param {number} number Which of several matches.
 */
async function send(file, number = 0) {
  /** @type {{matches?: string[], refusal?: string}} */
  const answer = await post("/replays/file", { file, number });
  if (!answer.matches) return follow(answer);
  const choices = answer.matches.map((title, n) => button(title, () => send(file, n + 1)));
  openSheet(
    say("web-open-file"),
    make("p", {}, answer.refusal),
    make("div", { className: "stack" }, ...choices),
  );
}

/** @param {File} file */
function upload(file) {
  if (file.size > MAX_BYTES) return toast(say("file-too-large"));
  const reader = new FileReader();
  reader.onerror = () => toast(say("file-not-a-match"));
  reader.onload = () => send(String(reader.result).split(",")[1] ?? "");
  reader.readAsDataURL(file);
}

export function uploadButton() {
  const picker = make("input", { type: "file" });
  picker.onchange = () => {
    if (picker.files?.[0]) upload(picker.files[0]);
    picker.value = "";
  };
  return button(say("web-open-file"), () => picker.click(), { tone: "quiet", symbol: "review" });
}

/** @param {string} table */
export const openReplay = async (table) => follow(await post("/replays/link", { table }));
