import { byId, fill } from "./elements.js";
import { followHistory } from "./history.js";
import { homeScreen, noSuchPage } from "./home.js";
import { addressedTable } from "./navigation.js";
import { closeSheet } from "./sheet.js";
import { TableScreen } from "./table/screen.js";
import { tell } from "./telegram.js";
import { followTheme } from "./theme.js";
import { loadWords, say } from "./words.js";

/** @type {TableScreen | null} */
let table = null;
let shown = "";

async function show() {
  await loadWords();
  table?.leave();
  closeSheet();
  shown = location.pathname;
  document.title = say("web-title");
  const id = addressedTable();
  table = id ? new TableScreen(id) : null;
  fill(byId("screen"), table?.node ?? (shown === "/" ? homeScreen() : noSuchPage()));
}

followTheme();
addEventListener("screenchange", show);
followHistory(
  closeSheet,
  show,
  () => shown === location.pathname && table?.id === addressedTable(),
);
show().then(() => tell("web_app_ready"));
