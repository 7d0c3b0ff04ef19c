// The fair comparisons: the player's earlier game on the same deal, and others on a daily deal.

/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Result } from "../../game/library/results.js" */
import { ANONYMOUS } from "../../game/library/reports.js";
import { readHistory } from "../../game/library/results.js";
import { isOwn } from "../../game/library/standing.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { dateWords, grouped, resultFacts } from "../ui/wording.js";
import { FEWEST_GAMES, rateWords } from "./rates.js";
import { onSameDeal } from "./summary.js";

/** @param {Game} game */
export function earlierResult(game) {
  const earlier = onSameDeal(readHistory().results, game.save).pop();
  if (!earlier) return null;
  const values = {
    date: dateWords(earlier.at),
    result: resultFacts(earlier, game.options.hideFigures).join(", "),
  };
  return h("p", {}, gettext("Your last game on this deal (%(date)s): %(result)s", values));
}

/**
 * A line that fills itself when the server answers. With no answer it stays empty.
 * @param {Board} board @param {Result} daily @param {Promise<unknown>} sent The player's own report.
 */
export function othersOnDaily({ playUrl }, daily, sent) {
  const { day, rules } = daily;
  const line = h("p", { "aria-live": "polite" });
  sent
    .then(() => fetch(`${playUrl}figures/daily/${day}/${rules.draw}/${rules.order}/`, ANONYMOUS))
    .then((response) => (response.ok ? response.json() : Promise.reject()))
    .then((totals) => line.append(othersWords(totals, daily)))
    .catch(() => {});
  return line;
}

/**
 * @param {{played: number, won: number, minutes: number | null, wins_by_minute?: number[]}} totals
 * @param {Result} own It may be among them.
 */
function othersWords({ played, won, minutes, wins_by_minute: wins = [] }, own) {
  if (played < 2) return "";
  // Times are kept in whole minutes, so those in the player's own minute are not called slower.
  const later = wins.slice(Math.max(1, Math.round(own.seconds / 60)) + 1);
  const slower = later.reduce((sum, count) => sum + count, 0);
  if (slower && own.won && isOwn(own)) {
    const counts = { slower: grouped(slower), won: grouped(won) };
    return gettext("At least %(slower)s of %(won)s winners were slower.", counts);
  }
  const rate = rateWords(won, played);
  if (played < FEWEST_GAMES) return gettext("Players won %(sample)s so far.", rate);
  const words = gettext("Players won %(sample)s: %(share)s (%(interval)s).", rate);
  return minutes ? `${words} ${gettext("Usual win: %(minutes)s min", { minutes })}.` : words;
}
