// Rolls a match's dice again, in this browser, by the method of docs/players/dice.md.

import { iconButton } from "../controls.js";
import { fill, make } from "../elements.js";
import { post } from "../line.js";
import { go, languageButton } from "../navigation.js";
import { number, say } from "../words.js";

/** @import {Proof} from "./views.js" */

const UNBIASED = 252;
const bytesOf = (/** @type {string} */ text) => new TextEncoder().encode(text);

/** @param {string} secret */
async function sealOf(secret) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytesOf(secret)));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {Proof} proof
 * @returns What draws the match's next roll.
 */
async function diceOf({ secret, seed }) {
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytesOf(secret), hmac, false, ["sign"]);
  let drawn = 0;
  return async () => {
    const roll = drawn++;
    const usable = [];
    for (let block = 0; usable.length < 2; block++) {
      const signed = await crypto.subtle.sign(hmac, key, bytesOf(`${seed}:${roll}:${block}`));
      usable.push(...new Uint8Array(signed).filter((byte) => byte < UNBIASED));
    }
    return usable.slice(0, 2).map((byte) => (byte % 6) + 1);
  };
}

/** @param {Proof} proof */
async function checkedGames(proof) {
  const draw = await diceOf(proof);
  /** @type {{side: number, dice: number[], right: boolean}[][]} */
  const games = [];
  for (const rolls of proof.games) {
    const firstRoll = games.length ? "opening" : proof.first_roll;
    let [starter, ...due] = /** @type {number[]} */ (rolls[0] ?? []);
    if (firstRoll === "opening") {
      do due = await draw();
      while (due[0] === due[1]);
      starter = Number(due[1] > due[0]);
      if (proof.rolls_again) due = await draw();
    }
    const checked = [];
    for (const [index, [side, ...dice]] of rolls.entries()) {
      if (index || firstRoll === "drawn") due = await draw();
      const right = `${dice.sort()}` === `${due.sort()}` && side === (starter + index) % 2;
      checked.push({ side, dice: dice.reverse(), right });
    }
    games.push(checked);
  }
  return games;
}

/** @param {Proof} proof */
async function findings(proof) {
  const [seal, games] = [await sealOf(proof.secret), await checkedGames(proof)];
  const sealHolds = seal === location.hash.slice(1);
  const rollsHold = games.flat().every(({ right }) => right);
  /** @type {(holds: boolean, label: string) => HTMLElement} */
  const verdict = (holds, label) => make("h2", {}, `${holds ? "✅" : "❌"} ${say(label)}`);
  const values = Object.entries({ commitment: seal, seed: proof.seed, secret: proof.secret });
  return [
    verdict(sealHolds, sealHolds ? "web-seal-right" : "web-seal-wrong"),
    verdict(rollsHold, rollsHold ? "web-rolls-right" : "web-rolls-wrong"),
    make("p", {}, say("web-dice-checked")),
    make(
      "dl",
      {},
      ...values.flatMap(([name, value]) => [
        make("dt", {}, say(`web-${name}`)),
        make("dd", {}, make("code", { dir: "ltr" }, value)),
      ]),
    ),
    make("p", {}, proof.names.map((name, side) => `${side ? "⚫" : "⚪"} ${name}`).join("\u2003")),
    ...games.map((rolls) => {
      const items = rolls.map(({ side, dice, right }) =>
        make("li", { className: right ? `side-${side}` : "wrong" }, dice.map(number).join("-")),
      );
      return make("ol", {}, ...items);
    }),
  ];
}

/** @param {string} table */
export function diceCheck(table) {
  const body = make("div", { role: "status" });
  post("/replays/dice", { table }).then(async ({ proof, refusal }) =>
    fill(body, ...(proof ? await findings(proof) : [make("h2", {}, refusal)])),
  );
  const home = iconButton("home", say("web-home"), () => go(null));
  const header = make("header", {}, home, make("h1", {}, say("web-fair-dice")), languageButton());
  return make("div", { className: "dice-check" }, header, body);
}
