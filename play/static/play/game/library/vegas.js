// The running Vegas total. It is read off the results, so it changes whenever they do.

/** @import { Result } from "./results.js" */
import { isVegas } from "../../engine/rules.js";
import { readHistory, writeHistory } from "./results.js";
import { isOwn } from "./standing.js";

/** A mode's own Vegas games since the last reset, and their sum. @param {number} draw */
export function vegasTotal(draw) {
  const games = readHistory().results.filter(
    (one) => one.rules.draw === draw && isVegas(one.rules) && isOwn(one) && !one.beforeReset,
  );
  return { games, total: games.reduce((sum, { score = 0 }) => sum + score, 0) };
}

/** Take games out of the total, or put them back. @param {Result[]} games @param {boolean} beforeReset */
export function markReset(games, beforeReset) {
  const ids = new Set(games.map(({ id }) => id));
  const { results, cleared } = readHistory();
  const marked = results.map((one) => (ids.has(one.id) ? { ...one, beforeReset } : one));
  writeHistory({ results: marked, cleared });
}
