// Counts ended games. It reads the saves rather than following events, so it can run late, twice
// or in two tabs, and still count each game once.

/** @import { Result } from "./results.js" */
/** @import { Save } from "./saves.js" */
/** @import { Kept } from "./standing.js" */
import { isWon } from "../../engine/position.js";
import { movesOf, positions } from "../../engine/record.js";
import { DRAWS, isVegas, rulesOf, VEGAS_WIN } from "../../engine/rules.js";
import { queueReport } from "./reports.js";
import { isValidResult, KINDS, mergeResults, readHistory, writeHistory } from "./results.js";
import { boardKey, readShelf, wholeRecord } from "./saves.js";
import { trimShelf } from "./shelf.js";
import { endingOf, isCoached, isContinued } from "./standing.js";
import { readText } from "./storage.js";

/** Setting a damaged one aside is its board's job. @param {number} draw @returns {Save | null} */
function uncheckedSave(draw) {
  try {
    return JSON.parse(readText(boardKey(draw)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * The boards' games and then the shelf's, newest first. A restarted game is there once for each try.
 * @param {Save} [live] The game on this page's board, in case storage has failed to keep it.
 */
export function keptGames(live) {
  const saves = DRAWS.map((draw) => (draw === live?.record.draw ? live : uncheckedSave(draw)));
  const games = /** @type {Kept[]} */ ([...saves, ...readShelf()]);
  return games.filter((game) => typeof game?.id === "string" && game.record);
}

/** Bring the results up to date with the saves. @param {Save} [live] */
export function countEndedGames(live) {
  const { results, cleared } = readHistory();
  const games = keptGames(live);
  const ids = new Set(games.map(({ id }) => id));
  const counted = new Set(cleared);
  for (const { id, won } of results) if (ids.has(id)) counted.add(`${id}:${won ? "won" : "lost"}`);
  /** @type {Result[]} */
  const fresh = [];
  const reopened = new Set();
  // A save doesn't say when it was given up, so a loss is dated just before the newer games.
  let before = Date.now();
  for (const id of ids) {
    const tries = games.filter((game) => game.id === id);
    const ending = endingOf(tries[0]);
    if (counted.has(`${id}:won`) || counted.has(`${id}:${ending}`)) continue;
    if (ending) {
      // A restart keeps the win, but leaves the winning moves on the shelf.
      const played = tries.find(movesMatchEnding);
      if (!played && ending === "lost") continue;
      const result = resultOf(played ?? tries[0], tries[0].won || before, !!played);
      if (!isValidResult(result)) continue;
      before = Math.min(before, result.at) - 1;
      fresh.push(result);
      if (played) queueReport(reportOf(played, result, [...results, ...games]));
    } else if (counted.has(`${id}:lost`)) {
      reopened.add(id).add(`${id}:lost`);
      queueReport({ v: 1, token: id, withdrawn: true });
    }
  }
  if (fresh.length || reopened.size) {
    const standing = results.filter(({ id }) => !reopened.has(id));
    writeHistory({
      results: mergeResults(standing, fresh),
      cleared: cleared.filter((ending) => !reopened.has(ending)),
    });
  }
  trimShelf();
}

/** The result of a won game. If it was won again, the first win is the one that counts. @param {Save} live */
export function winOf(live) {
  countEndedGames(live);
  const counted = readHistory().results.find(({ id, won }) => won && id === live.id);
  return counted ?? resultOf(live, live.won, true);
}

/** The save with a result's moves, if it is still stored. @param {Kept[]} games @param {Result} result */
export const playedFor = (games, { id, won }) =>
  games.find((game) => game.id === id && !!game.won === won && movesMatchEnding(game));

/** Whether its moves are legal, and end in a win exactly if it is marked as won. @param {Save} game */
function movesMatchEnding(game) {
  try {
    const line = positions(wholeRecord(game));
    return line.length > 1 && isWon(line[line.length - 1]) === !!game.won;
  } catch {
    return false;
  }
}

/** @param {Save} game @param {number} at @param {boolean} hasMoves @returns {Result} */
function resultOf(game, at, hasMoves) {
  const { deal, deck = "" } = game.record;
  const ownKind = KINDS.includes(game.kind) ? game.kind : "chosen";
  const kind = isContinued(game) ? "continued" : ownKind;
  return {
    id: game.id,
    at,
    deal: deal ?? deck,
    rules: rulesOf(game.record),
    kind,
    coached: !!game.won && isCoached(game),
    won: !!game.won,
    seconds: hasMoves ? Math.floor(Number(game.ms) / 1000) : 0,
    moves: hasMoves ? movesOf(game.won ? wholeRecord(game) : game.record).length : 0,
    day: (kind === "daily" && game.day) || "",
    ...(isVegas(game.record) && {
      score: game.won ? VEGAS_WIN : positions(game.record).pop()?.score,
    }),
  };
}

/** @param {Save} game @param {Result} result @param {(Result | Kept)[]} others */
function reportOf(game, { id, rules, day, kind, seconds, coached }, others) {
  /** @param {Result | Kept} other */
  const cameFirst = (other) =>
    "record" in other
      ? other.record.draw === rules.draw && other.started > 0 && other.started < game.started
      : other.rules.draw === rules.draw;
  // Only a first try at a daily deal is compared with other players'.
  const again = others.some((old) => day && old.day === day && old.id !== id && cameFirst(old));
  const begun = new Date(game.started).toJSON()?.slice(0, 10);
  const source = again ? { kind: "chosen" } : { kind, ...(day && { day }) };
  return { v: 1, token: id, begun, record: wholeRecord(game), seconds, coached, ...source };
}
