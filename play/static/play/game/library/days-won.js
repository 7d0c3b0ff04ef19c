// The daily deals that were won. They are read off the results; the key `daily` adds those that an
// older release noted or an import brought.

import { readHistory } from "./results.js";
import { isOwn } from "./standing.js";
import { ensure, readStored } from "./storage.js";

/**
 * @typedef {object} DaysWon
 * @property {1} v
 * @property {number} since When the player last reset them, or 0.
 * @property {string[]} won A date and a draw each, as in `2027-01-31/3`.
 */

export const DAYS_WON_KEY = "daily";

/** Throws if the value is damaged or newer. @param {any} stored @returns {DaysWon} */
export function openDaysWon({ v, since, won }) {
  ensure(v === 1 && Number.isFinite(since) && Array.isArray(won));
  ensure(won.every((entry) => typeof entry === "string" && /^\d{4}-\d\d-\d\d\/[123]$/.test(entry)));
  return { v, since, won };
}

/** @param {string[]} [more] Days to add. @returns {DaysWon} */
export function readDaysWon(more = []) {
  const { since, won } = readStored(DAYS_WON_KEY, openDaysWon) ?? { since: 0, won: [] };
  const wins = readHistory().results.filter((result) => result.day && result.won && isOwn(result));
  const days = wins.map(({ day, rules }) => `${day}/${rules.draw}`);
  return { v: 1, since, won: [...new Set([...won, ...days, ...more])].sort() };
}
