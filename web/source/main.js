import { byId, fill } from "./elements.js";
import { followHistory } from "./history.js";
import { homeScreen, noSuchPage } from "./home.js";
import { addressedTable } from "./navigation.js";
import { diceCheck } from "./past/dice-check.js";
import { ReplayScreen } from "./past/replay.js";
import { closeSheet } from "./sheet.js";
import { withdrawOffer } from "./signal.js";
import { TableScreen } from "./table/screen.js";
import { tell } from "./messenger.js";
import { followTheme } from "./theme.js";
import { loadWords, say } from "./words.js";

/** @type {{node: HTMLElement, id?: string, leave?: () => void} | null} */
let screen = null;
let shown = "";

function addressedScreen() {
  const table = addressedTable();
  const [, replay] = /^\/r\/([0-9a-f]{20}(?:_[0-9a-f]{20})?)$/.exec(shown) ?? [];
  const [, checked] = /^\/m\/([0-9a-f]{20})\/dice$/.exec(shown) ?? [];
  if (table) return new TableScreen(table);
  if (replay) return new ReplayScreen(replay);
  if (checked) return { node: diceCheck(checked) };
  return shown === "/" ? homeScreen() : { node: noSuchPage() };
}

async function show() {
  await loadWords();
  screen?.leave?.();
  closeSheet();
  withdrawOffer();
  shown = location.pathname;
  document.title = say("web-title");
  screen = addressedScreen();
  fill(byId("screen"), screen.node);
}

followTheme();
addEventListener("screenchange", show);
followHistory(
  closeSheet,
  show,
  () => shown === location.pathname && screen?.id === addressedTable(),
);
show().then(() => tell("web_app_ready"));
