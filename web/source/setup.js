// What the server wrote into the page.

import { byId } from "./elements.js";

/** @type {import("./protocol.js").Setup} */
export const setup = JSON.parse(byId("setup").textContent ?? "");
