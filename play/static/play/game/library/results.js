// The player's ended games, one result for each game id, stored as short rows under `stats`.

/** @import { Rules } from "../../engine/rules.js" */
import { MAX_DEAL } from "../../engine/deal.js";
import { areValid, isVegas, limitOf, rulesOf } from "../../engine/rules.js";
import { pruned } from "./pruning.js";
import { ensure, LIMITED, readStored, readText, writeAll } from "./storage.js";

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
 * @property {number} [score] In Vegas, as the game ended.
 * @property {boolean} [beforeReset] In Vegas: the running total has been reset since.
 */
/**
 * @typedef {object} ResultHistory
 * @property {Result[]} results Oldest first.
 * @property {string[]} cleared Endings that a reset removed, so that their saves aren't counted again.
 */

const HISTORY_KEYS = ["stats", `${LIMITED}stats`];
/** Stored rows hold indexes into these lists, so only ever add at the end. */
export const KINDS = ["random", "winnable", "easy", "hard", "chosen", "daily", "continued"];
const STORED_ORDERS = /** @type {const} */ (["alternating", "fixed"]);
const LATEST_DATE = 8.64e15;

/** @type {ResultHistory} */
let knownHistory = { results: [], cleared: [] };
/** @type {(string | null)[]} */
let knownTexts = [];
let lastWriteFailed = false;

/** Parses only when the stored text has changed. @param {() => void} [onUnreadable] */
export function readHistory(onUnreadable) {
  if (HISTORY_KEYS.some((key, index) => readText(key) !== knownTexts[index])) {
    const parts = HISTORY_KEYS.flatMap((key) => readStored(key, openHistory, onUnreadable) ?? []);
    knownHistory = {
      results: parts.flatMap(({ results }) => results).sort((a, b) => a.at - b.at),
      cleared: parts.flatMap(({ cleared }) => cleared),
    };
    knownTexts = HISTORY_KEYS.map(readText);
  }
  return knownHistory;
}

/** @param {ResultHistory} past */
export function writeHistory(past) {
  lastWriteFailed = !writeAll(historyValues(past));
  if (!lastWriteFailed) [knownHistory, knownTexts] = [past, HISTORY_KEYS.map(readText)];
}

/** What to store, by key. @param {ResultHistory} past */
export function historyValues({ results, cleared }) {
  const limited = results.filter(({ rules }) => limitOf(rules));
  const usual = results.filter(({ rules }) => !limitOf(rules));
  return {
    [HISTORY_KEYS[0]]: packHistory({ results: usual, cleared }),
    [HISTORY_KEYS[1]]: limited[0] ? packHistory({ results: limited, cleared: [] }) : null,
  };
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
export function isValidResult({ id, at, deal, rules, kind, seconds, moves, day, score }) {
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
    (!isVegas(rules) || Number.isInteger(score)) &&
    KINDS.includes(kind) &&
    isText(day, /^(\d{4}-\d\d-\d\d)?$/)
  );
}

/** @param {Result} result */
function packRow(result) {
  const { id, at, deal, rules, kind, coached, won, seconds, moves, day } = result;
  const codes = [STORED_ORDERS.indexOf(rules.order), KINDS.indexOf(kind), +coached, +won];
  const row = [id, at, deal, rules.draw, ...codes, seconds, moves];
  if (!limitOf(rules)) return day ? [...row, day] : row;
  const vegas = isVegas(rules) ? [result.score, +!!result.beforeReset] : [];
  return [...row, day, limitOf(rules), ...vegas];
}

/** @param {any[]} row @returns {Result} */
function openRow([id, at, deal, draw, order, kind, coached, won, seconds, moves, ...rest]) {
  const [day = "", passes, score, beforeReset] = rest;
  const rules = {
    draw,
    order: STORED_ORDERS[order],
    passes,
    scoring: score === undefined ? undefined : "vegas",
  };
  const result = {
    id,
    at,
    deal,
    rules: rulesOf(rules),
    kind: KINDS[kind],
    coached: coached === 1,
    won: won === 1,
    seconds,
    moves,
    day,
    score,
    beforeReset: beforeReset === 1,
  };
  ensure(
    areValid(rules) && isValidResult(result) && coached === +result.coached && won === +result.won,
  );
  return result;
}
