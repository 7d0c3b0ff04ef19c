// The daily deals that were won, stored under `daily`.

/** @import { Save } from "./saves.js" */
import { ensure, readStored, writeText } from "./storage.js";

/**
 * @typedef {object} DaysWon
 * @property {1} v
 * @property {number} since When the player last reset them, or 0.
 * @property {string[]} won A date and a draw each, as in `2027-01-31/3`.
 */

export const DAYS_WON_KEY = "daily";

/** No days won, now or in the saves that are already there. @returns {DaysWon} */
export const noDaysWon = (since = Date.now()) => ({ v: 1, since, won: [] });

/** Throws if the value is damaged or newer. @param {any} stored @returns {DaysWon} */
export function openDaysWon({ v, since, won }) {
  ensure(v === 1 && Number.isFinite(since) && Array.isArray(won));
  ensure(won.every((entry) => typeof entry === "string" && /^\d{4}-\d\d-\d\d\/[123]$/.test(entry)));
  return { v, since, won };
}

export const readDaysWon = () => readStored(DAYS_WON_KEY, openDaysWon) ?? noDaysWon(0);

/** @param {DaysWon} mine @param {{won: string[]}} other @returns {DaysWon} */
export const mergeDaysWon = (mine, other) => ({
  ...mine,
  won: [...new Set([...mine.won, ...other.won])].sort(),
});

/** Add the daily deals that these games won, and give all the days won. @param {Save[]} saves */
export function noteDaysWon(saves) {
  const known = readDaysWon();
  const won = saves
    .filter(({ kind, day, won }) => kind === "daily" && won > known.since && isDate(day))
    .map(({ day, record }) => `${day}/${record.draw}`);
  const all = mergeDaysWon(known, { won });
  if (all.won.length > known.won.length) writeText(DAYS_WON_KEY, JSON.stringify(all));
  return all.won;
}

const isDate = (text = "") => /^\d{4}-\d\d-\d\d$/.test(text);
