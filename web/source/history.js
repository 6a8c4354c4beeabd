// The browser's history. A sheet adds an entry for Back to use up, so that Back only closes it.
// Closing the sheet in another way leaves that entry, because `history.back()` takes effect at
// some later time. The next sheet or screen then uses it, and Back skips it.

const SHEET = "sheet";
let atSheetEntry = history.state === SHEET;

export function catchBackButton() {
  if (!atSheetEntry) history.pushState(SHEET, "");
  atSheetEntry = true;
}

/** @param {string} path */
export function enter(path) {
  if (atSheetEntry) history.replaceState(null, "", path);
  else history.pushState(null, "", path);
  atSheetEntry = false;
}

/**
 * @param {() => boolean} closeSheet Says whether one was open.
 * @param {() => void} showScreen
 * @param {() => boolean} screenFitsAddress
 */
export function followHistory(closeSheet, showScreen, screenFitsAddress) {
  addEventListener("popstate", () => {
    const leftSheetEntry = atSheetEntry;
    atSheetEntry = history.state === SHEET;
    if (!screenFitsAddress()) showScreen();
    else if (leftSheetEntry && !closeSheet()) history.back();
  });
}

/** @param {string} query Takes the place of the address's own. */
export function noteInAddress(query) {
  const language = new URLSearchParams(location.search).get("lang");
  try {
    const kept = language ? `&lang=${encodeURIComponent(language)}` : "";
    history.replaceState(history.state, "", query + kept);
  } catch {
    // Safari refuses more than a few changes a second. The next one will do.
  }
}
