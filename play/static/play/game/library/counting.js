// Counts ended games. It reads the saves rather than following events, so it can run late, twice
// or in two tabs, and still count each game once.

/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Leaving, Save } from "./saves.js" */
/** @import { Result } from "./results.js" */
import { DRAWS, isWon } from "../../engine/position.js";
import { movesOf, positions } from "../../engine/record.js";
import { queueReport } from "./reports.js";
import { isSound, KINDS, mergeResults, readHistory, writeHistory } from "./results.js";
import { readShelf } from "./saves.js";
import { readText } from "./storage.js";

/** @typedef {Save & {left?: Leaving}} Kept */

/** A mode's save, unchecked. Setting a damaged one aside is its board's job. @param {number} draw @returns {Save | null} */
export function peekSave(draw) {
  try {
    return JSON.parse(readText(`game:${draw}`) ?? "null");
  } catch {
    return null;
  }
}

/** Names a game and how it ended. @param {{id: string, won: unknown}} game */
export const endingOf = ({ id, won }) => `${id}:${won ? "won" : "lost"}`;

/** Stored games that were won or given up, newest first. @param {Save} [live] The board's own. */
export function endedGames(live) {
  const saves = DRAWS.map((draw) => (draw === live?.record.draw ? live : peekSave(draw)));
  const games = /** @type {Kept[]} */ ([...saves, ...readShelf()]);
  return games.filter(
    (game) => typeof game?.id === "string" && game.started && (game.won || game.left === "gave-up"),
  );
}

/** Count what has ended since the last call. @param {Save} [live] @returns {Result[]} The new results. */
export function countEndedGames(live) {
  const { results, cleared } = readHistory();
  const ended = endedGames(live);
  const ids = new Set(ended.map(({ id }) => id));
  const counted = new Set(cleared);
  for (const { id, won } of results.filter(({ id }) => ids.has(id))) {
    counted.add(endingOf({ id, won })).add(endingOf({ id, won: false }));
  }
  /** @type {Result[]} */
  const fresh = [];
  // A save doesn't say when it was given up: only that it was before the newer games ended.
  let before = Date.now();
  for (const game of ended) {
    if (counted.has(endingOf(game))) continue;
    counted.add(endingOf(game));
    // A restart keeps the win, but leaves the winning moves on the shelf.
    const versions = game.won ? ended.filter(({ id }) => id === game.id) : [game];
    const played = versions.find(isBorneOut);
    const result = resultOf(played ?? game, game.won || before, !!played);
    if (!isSound(result) || !(played || game.won)) continue;
    before = Math.min(before, result.at) - 1;
    fresh.push(result);
    if (played) queueResult(played, result, results);
  }
  if (fresh.length) writeHistory({ results: mergeResults(results, fresh), cleared });
  return fresh;
}

/** With the moves that were undone, which may hold the win. @param {Save} game @returns {GameRecord} */
const wholeRecord = ({ record, redo }) => ({
  ...record,
  moves: `${record.moves} ${redo}`.trim(),
});

/** Whether its moves can be played, and win if it says so. @param {Save} game */
function isBorneOut(game) {
  try {
    const line = positions(wholeRecord(game));
    return isWon(line[line.length - 1]) === !!game.won;
  } catch {
    return false;
  }
}

/** @param {Save} game @param {number} at @param {boolean} hasMoves @returns {Result} */
function resultOf(game, at, hasMoves) {
  const { deal, deck = "", draw, order } = game.record ?? {};
  const ownKind = KINDS.includes(game.kind) ? game.kind : "chosen";
  const kind = game.given ? "continued" : ownKind;
  return {
    id: game.id,
    at,
    deal: deal ?? deck,
    draw,
    order,
    kind,
    coached: !!game.coached,
    won: !!game.won,
    seconds: hasMoves ? Math.floor(Number(game.ms) / 1000) : 0,
    moves: hasMoves ? movesOf(game.won ? wholeRecord(game) : game.record).length : 0,
    day: (kind === "daily" && game.day) || "",
  };
}

/** @param {Save} game @param {Result} result @param {Result[]} earlier */
function queueResult(game, { id, draw, day, kind, seconds, coached }, earlier) {
  // Others are compared on their first game of a daily deal.
  const again = day && earlier.some((old) => old.day === day && old.draw === draw && old.id !== id);
  const begun = new Date(game.started).toJSON()?.slice(0, 10);
  const source = again ? { kind: "chosen" } : { kind, ...(day && { day }) };
  queueReport({ v: 1, token: id, begun, record: wholeRecord(game), seconds, coached, ...source });
}
