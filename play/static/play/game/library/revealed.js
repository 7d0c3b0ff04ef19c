// The deals whose winning moves the player has been shown, stored under `revealed`.

/** @import { GameRecord } from "../../engine/record.js" */
import { shuffled } from "../../engine/deal.js";
import { asQuery } from "../../engine/record.js";
import { canonical } from "../../engine/rules.js";
import { ensure, readStored, writeStored } from "./storage.js";

export const REVEALED_KEY = "revealed";

/** The same for the same cards and rules, whether by number or as a deck. @param {GameRecord} record */
export function dealKey({ deal = 0, deck = shuffled(deal).join(" "), ...rules }) {
  return asQuery({ ...canonical(rules), deck, moves: "" }).replaceAll("+", "");
}

/** Throws if it is damaged or newer. @param {any} stored @returns {string[]} */
export function openRevealed({ v, deals }) {
  ensure(v === 1 && Array.isArray(deals) && deals.every((key) => typeof key === "string"));
  return deals;
}

/** @param {string[]} [more] Deals to add. */
export const readRevealed = (more = []) => [
  ...new Set([...(readStored(REVEALED_KEY, openRevealed) ?? []), ...more]),
];

/** @param {GameRecord} record */
export const isRevealed = (record) => readRevealed().includes(dealKey(record));

/** @param {GameRecord} record */
export const addRevealed = (record) =>
  writeStored(REVEALED_KEY, { deals: readRevealed([dealKey(record)]) });
