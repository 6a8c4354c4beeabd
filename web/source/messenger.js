// The page as a Mini App. It speaks Telegram's and Bale's web events itself rather than load their
// scripts: telegram.org is blocked for many players, and a web view does not use the app's proxy.

/** @typedef {{postEvent(type: string, data: string): void}} Bridge */

/** @type {{TelegramWebviewProxy?: Bridge, BaleWebApp?: Bridge, Telegram?: object, TelegramGameProxy?: object, Bale?: object}} */
const host = /** @type {object} */ (window);

function launchParameters() {
  const given = location.hash.includes("tgWebAppData=") ? location.hash.slice(1) : "";
  try {
    if (given) {
      sessionStorage.setItem("launch", given);
      // They are as good as a password, so they must not stay in an address that may be shared.
      history.replaceState(null, "", location.pathname + location.search);
    }
    return sessionStorage.getItem("launch") ?? "";
  } catch {
    return given;
  }
}

/** @param {string | null} json */
function parsed(json) {
  try {
    return JSON.parse(json ?? "") ?? {};
  } catch {
    return {};
  }
}

const launch = new URLSearchParams(launchParameters());

export const initData = launch.get("tgWebAppData") || null;

/** @type {string | undefined} */
export const userLanguage = parsed(new URLSearchParams(initData ?? "").get("user")).language_code;

/** @type {{bg_color?: string}} */
export const launchTheme = parsed(launch.get("tgWebAppThemeParams"));

/**
 * @param {string} eventType
 * @param {object} eventData
 * @returns {boolean} Whether there is a messenger around the page to hear it.
 */
export function tell(eventType, eventData = {}) {
  if (!initData) return false;
  const bridge = host.TelegramWebviewProxy ?? host.BaleWebApp;
  if (bridge) {
    bridge.postEvent(eventType, JSON.stringify(eventData));
  } else if (parent !== window) {
    // The page's security policy lets only the messengers' web clients be the parent.
    parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  } else {
    return false;
  }
  return true;
}

/** @type {Record<string, ((data: any) => void) | undefined>} */
export const onMessenger = {};

if (initData) {
  /** @type {(eventType: string, eventData: unknown) => void} */
  const receiveEvent = (eventType, eventData) => onMessenger[eventType]?.(eventData);
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = host.Bale = { receiveEvent };
  if (parent !== window) {
    addEventListener("message", ({ source, data }) => {
      const { eventType, eventData } = parsed(data);
      if (source === parent) receiveEvent(eventType, eventData);
    });
    tell("iframe_ready");
  }
  tell("web_app_expand");
  // Otherwise dragging a checker downwards would close the app.
  tell("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
}
