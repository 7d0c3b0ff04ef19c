// What a list of results adds up to.

/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Result } from "../../game/library/results.js" */
import { areSameGame, rulesOf } from "../../engine/rules.js";
import { isOwn, standingOf } from "../../game/library/standing.js";

/** @type {Record<string, string>} */
const FILTERED_AS = { easy: "winnable", hard: "winnable" };

/**
 * The results of one draw and limit on passes, in either order unless one is given. `games` is a
 * kind of deal, `coached` or `continued`; without it, they are all of the player's own.
 * @param {Result[]} results @param {{draw?: number | string, order?: string, passes?: number | string, games?: string}} filter
 */
export const filtered = (results, { draw, order, passes, games }) =>
  results.filter((result) => {
    const group = isOwn(result) ? (FILTERED_AS[result.kind] ?? result.kind) : standingOf(result);
    const rules = rulesOf({ draw, passes, order: order || result.rules.order });
    return areSameGame(result.rules, rules) && (games ? games === group : isOwn(result));
  });

/** @param {Result[]} results Oldest first. */
export function summarise(results) {
  let [streak, bestStreak] = [0, 0];
  for (const { won } of results) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const wins = results.filter(({ won }) => won);
  // A game continued from a link was timed for only part of its moves.
  const timed = wins.filter(({ kind, moves }) => moves && kind !== "continued");
  const times = timed.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const median = (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2;
  const usualSeconds = times.length ? median : null;
  return { played: results.length, won: wins.length, streak, bestStreak, usualSeconds };
}

/** The least time and the fewest moves of the player's own wins. @param {Result[]} results */
export function bestsOf(results) {
  const wins = results.filter((result) => result.won && result.moves && isOwn(result));
  /** @param {"seconds" | "moves"} figure */
  const least = (figure) =>
    wins.length ? wins.reduce((best, win) => Math.min(best, win[figure]), Infinity) : null;
  return { seconds: least("seconds"), moves: least("moves") };
}

/** Other games on the same cards and rules. @param {Result[]} results @param {{id: string, record: GameRecord}} game */
export const onSameDeal = (results, { id, record }) =>
  results.filter(
    (result) =>
      result.deal === (record.deal ?? record.deck) &&
      areSameGame(result.rules, record) &&
      result.id !== id,
  );
