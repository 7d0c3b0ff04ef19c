// The player's ended games, one result for each game id, stored as short rows under `stats`.

/** @import { Rules } from "../../engine/rules.js" */
import { MAX_DEAL } from "../../engine/deal.js";
import { areValid } from "../../engine/rules.js";
import { pruned } from "./pruning.js";
import { ensure, readStored, readText, writeText } from "./storage.js";

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {number} at When it ended.
 * @property {number | string} deal Its number, or its deck.
 * @property {Rules} rules
 * @property {string} kind
 * @property {boolean} coached
 * @property {boolean} won
 * @property {number} seconds
 * @property {number} moves 0 if a win's moves and time were gone before it was counted.
 * @property {string} day A daily deal's date, else empty.
 */
/**
 * @typedef {object} ResultHistory
 * @property {Result[]} results Oldest first.
 * @property {string[]} cleared Endings that a reset removed, so that their saves aren't counted again.
 */

export const HISTORY_KEY = "stats";
/** Stored rows hold indexes into these lists, so only ever add at the end. */
export const KINDS = ["random", "winnable", "easy", "hard", "chosen", "daily", "continued"];
const STORED_ORDERS = /** @type {const} */ (["alternating", "fixed"]);
const LATEST_DATE = 8.64e15;

/** @type {ResultHistory} */
let knownHistory = { results: [], cleared: [] };
/** @type {string | null} */
let knownText = null;
let lastWriteFailed = false;

/** Parses only when the stored text has changed. @param {() => void} [onUnreadable] */
export function readHistory(onUnreadable) {
  const text = readText(HISTORY_KEY);
  if (text !== knownText) {
    knownHistory = readStored(HISTORY_KEY, openHistory, onUnreadable) ?? {
      results: [],
      cleared: [],
    };
    knownText = readText(HISTORY_KEY);
  }
  return knownHistory;
}

/** @param {ResultHistory} past */
export function writeHistory(past) {
  const text = JSON.stringify(packHistory(past));
  lastWriteFailed = !writeText(HISTORY_KEY, text);
  if (!lastWriteFailed) [knownHistory, knownText] = [past, text];
}

export const isHistoryUnsaved = () => lastWriteFailed;

/** Throws if it is damaged or newer. @param {any} stored @returns {ResultHistory} */
export function openHistory({ v, results, cleared }) {
  ensure(v === 1 && Array.isArray(results) && Array.isArray(cleared));
  ensure(cleared.every((ending) => typeof ending === "string"));
  return { results: results.map(openRow), cleared };
}

/** @param {ResultHistory} past */
export const packHistory = ({ results, cleared }) => ({
  v: 1,
  results: results.map(packRow),
  cleared,
});

/**
 * Each game once: as a win if it was ever won, and otherwise as it first ended.
 * @param {Result[]} results @param {Result[]} others
 */
export function mergeResults(results, others) {
  /** @type {Map<string, Result>} */
  const byId = new Map();
  for (const result of [...results, ...others]) {
    const known = byId.get(result.id);
    if (!known || (result.won && !known.won)) byId.set(result.id, result);
  }
  return pruned([...byId.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1)));
}

/** @param {Result} result */
export function isValidResult({ id, at, deal, rules, kind, seconds, moves, day }) {
  const isCount = (/** @type {unknown} */ n) => Number.isSafeInteger(n) && Number(n) >= 0;
  const isText = (/** @type {unknown} */ text, /** @type {RegExp} */ form) =>
    typeof text === "string" && form.test(text);
  const isDeal = isCount(deal) && Number(deal) > 0 && Number(deal) <= MAX_DEAL;
  return (
    isText(id, /^[\w-]{1,64}$/) &&
    [at, seconds, moves].every(isCount) &&
    at <= LATEST_DATE &&
    (isDeal || isText(deal, /^([2-9ATJQK][SCHD]( |$)){52}$/)) &&
    areValid(rules) &&
    KINDS.includes(kind) &&
    isText(day, /^(\d{4}-\d\d-\d\d)?$/)
  );
}

/** @param {Result} result */
function packRow({ id, at, deal, rules, kind, coached, won, seconds, moves, day }) {
  const codes = [STORED_ORDERS.indexOf(rules.order), KINDS.indexOf(kind), +coached, +won];
  return [id, at, deal, rules.draw, ...codes, seconds, moves, ...(day ? [day] : [])];
}

/** @param {any[]} row @returns {Result} */
function openRow([id, at, deal, draw, order, kind, coached, won, seconds, moves, day = ""]) {
  const result = {
    id,
    at,
    deal,
    rules: { draw, order: STORED_ORDERS[order] },
    kind: KINDS[kind],
    coached: coached === 1,
    won: won === 1,
    seconds,
    moves,
    day,
  };
  ensure(isValidResult(result) && coached === +result.coached && won === +result.won);
  return result;
}
