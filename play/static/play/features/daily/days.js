// A day is a date on the player's own calendar, written as in `2027-01-31`.

/** @import { Game } from "../../game/game.js" */
import { keptGames } from "../../game/library/counting.js";
import { readDaysWon } from "../../game/library/days-won.js";
import { readHistory } from "../../game/library/results.js";
import { isCoachsWin, isWatched } from "../../game/library/standing.js";
import { gettext } from "../../lib/built.js";

/** Months and dates past their ends roll over. @param {number} year @param {number} month From 0. @param {number} date */
export const dayAt = (year, month, date) =>
  new Date(Date.UTC(year, month, date)).toISOString().slice(0, 10);

/** @param {number} days */
export function daysAgo(days) {
  const now = new Date();
  return dayAt(now.getFullYear(), now.getMonth(), now.getDate() - days);
}

/** @param {string} day Any day of the month. */
export function daysOfMonth(day) {
  const [year, month] = day.split("-").map(Number);
  const length = Number(dayAt(year, month, 0).slice(8));
  return Array.from({ length }, (_, index) => dayAt(year, month - 1, index + 1));
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} [parts] */
export const spokenDay = (day, parts = { weekday: "long", day: "numeric", month: "long" }) =>
  new Date(`${day}T12:00`).toLocaleDateString(document.documentElement.lang, parts);

/** What the player has made of this mode's daily deals. @param {Game} game */
export function dailyProgress({ draw, save }) {
  const results = readHistory().results.filter(
    (result) => result.day && result.rules.draw === draw,
  );
  const games = keptGames(save).filter((game) => game.day && game.record.draw === draw);
  const begun = games.filter((game) => game.started && !isWatched(game));
  const entries = readDaysWon().won.filter((entry) => entry.endsWith(`/${draw}`));
  const won = new Set(entries.map((entry) => entry.slice(0, 10)));
  // Today can still be won, so it breaks no run.
  const latest = won.has(daysAgo(0)) ? 0 : 1;
  let run = 0;
  while (won.has(daysAgo(latest + run))) run++;
  return {
    won,
    run,
    wonWithCoach: new Set(
      results.filter(({ won, coached }) => won && coached).map(({ day }) => day),
    ),
    tried: new Set([...won, ...[...results, ...begun].map(({ day }) => day)]),
    /** The game to carry on with. @param {string} day */
    openGame: (day) => begun.find((game) => game.day === day && !game.won && !isCoachsWin(game)),
  };
}

/** @typedef {ReturnType<typeof dailyProgress>} Progress */

/** @param {number} run */
export const runWords = (run) => run > 1 && gettext("%(run)s days in a row", { run });
