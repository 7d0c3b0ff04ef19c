// Which results go when there are too many: the oldest, but never a best or a day won.

/** @import { Result } from "./results.js" */
import { limitOf, rulesKey } from "../../engine/rules.js";
import { isOwn } from "./standing.js";

/** About a third of the storage quota, so that there is always room to save a game. */
const MOST_RESULTS = 25000;

/** @param {Result[]} results Oldest first. */
export function pruned(results) {
  let excess = results.length - MOST_RESULTS;
  if (excess <= 0) return results;
  const own = results.filter(isOwn);
  const modeOf = (/** @type {Result} */ { rules }) => `${rules.draw} ${limitOf(rules)}`;
  const modes = [...new Set(own.map(modeOf))];
  const kept = new Set(
    modes.flatMap((mode) => keptForGood(own.filter((one) => modeOf(one) === mode))),
  );
  return results.filter((result) => kept.has(result) || excess-- <= 0);
}

/** Those that must never be dropped. @param {Result[]} results The player's own in one mode and limit, oldest first. */
function keptForGood(results) {
  const wins = new Set([...firstsAndBests(results), ...longestStreak(results)]);
  // The loss after a kept win stays too, or the kept wins would join into a streak.
  let afterKeptWin = false;
  return results.filter((result) => {
    const stays = result.won ? wins.has(result) : afterKeptWin;
    afterKeptWin = result.won && (afterKeptWin || stays);
    return stays;
  });
}

/** Each day's first win, and the bests under each filter. @param {Result[]} results */
function firstsAndBests(results) {
  /** @type {Map<string, Result>} */
  const held = new Map();
  for (const win of results.filter(({ won }) => won)) {
    if (win.day && !held.has(win.day)) held.set(win.day, win);
    for (const figure of /** @type {const} */ (["seconds", "moves"])) {
      const key = `${figure} ${win.kind} ${rulesKey(win.rules)}`;
      if (win.moves && win[figure] < (held.get(key)?.[figure] ?? Infinity)) held.set(key, win);
    }
  }
  return held.values();
}

/** @param {Result[]} results */
function longestStreak(results) {
  let [start, from, to] = [0, 0, 0];
  results.forEach(({ won }, index) => {
    if (!won) start = index + 1;
    else if (index + 1 - start > to - from) [from, to] = [start, index + 1];
  });
  return results.slice(from, to);
}
