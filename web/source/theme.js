// Light or dark: as Telegram is, or else as the system is.

import { launchTheme, onMessenger, tell } from "./messenger.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let background = launchTheme.bg_color;

/** @param {string} colour As #rrggbb. */
function isDark(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128;
}

function apply() {
  const root = document.documentElement;
  root.dataset.theme = (background ? isDark(background) : systemIsDark.matches) ? "dark" : "light";
  const color = getComputedStyle(root).getPropertyValue("--ground").trim();
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", color);
  tell("web_app_set_header_color", { color });
  tell("web_app_set_background_color", { color });
}

export function followTheme() {
  systemIsDark.onchange = apply;
  onMessenger.theme_changed = (data) => {
    background = data?.theme_params?.bg_color;
    apply();
  };
  apply();
}
