// The fair comparisons: the player's earlier game on the same deal, and others on a daily deal.

import { ANONYMOUS } from "../../game/library/reports.js";
import { readHistory } from "../../game/library/results.js";
/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Result } from "../../game/library/results.js" */
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { onSameDeal } from "./summary.js";
import { dateWords, FEWEST_GAMES, rateWords, resultFacts } from "./wording.js";

/** @param {string} [words] */
const resultLine = (words) => h("p", { className: "result-line" }, words);

/** @param {Game} game */
export function earlierResult(game) {
  const earlier = onSameDeal(readHistory().results, game.save).pop();
  if (!earlier) return null;
  const values = {
    date: dateWords(earlier.at),
    result: resultFacts(earlier, game.options.hideFigures).join(", "),
  };
  return resultLine(gettext("Your last game on this deal (%(date)s): %(result)s", values));
}

/**
 * A line that fills itself when the server answers.
 * @param {Board} board @param {Result} daily @param {Promise<unknown>} sent The player's own report.
 * @param {boolean} [onlyNews] Say nothing until there is more than one game to tell of.
 */
export function dailyResults(board, { id, day, rules, won }, sent, onlyNews) {
  const isLeft = !won && id !== board.game.save.id;
  const deal = isLeft ? gettext("the daily deal you left") : gettext("this daily deal");
  const excuse = (/** @type {string} */ words) => (onlyNews ? "" : words);
  const line = resultLine(excuse(gettext("Looking up how others did on the daily deal…")));
  const url = `${board.playUrl}figures/daily/${day}/${rules.draw}/${rules.order}/`;
  sent
    .then(() => fetch(url, ANONYMOUS))
    .then((response) => (response.ok ? response.json() : Promise.reject()))
    .then((totals) => (onlyNews && totals.played < 2 ? "" : dailyWords(totals, deal)))
    .catch(() => excuse(gettext("How others did on the daily deal can't be fetched now.")))
    .then((words) => line.replaceChildren(words));
  line.setAttribute("aria-live", "polite");
  return line;
}

/**
 * @param {{played: number, won: number, minutes: number | null}} totals
 * @param {string} deal Which deal, in words. The player's own game may be among them.
 */
function dailyWords({ played, won, minutes }, deal) {
  if (!played) return gettext("Nobody has reported %(deal)s yet.", { deal });
  const rate = { ...rateWords(won, played), deal };
  if (played < FEWEST_GAMES) {
    return gettext("On %(deal)s, players won %(sample)s so far.", rate);
  }
  const words = gettext("On %(deal)s, players won %(sample)s: %(share)s (%(interval)s).", rate);
  return minutes ? `${words} ${gettext("Usual win: %(minutes)s min", { minutes })}.` : words;
}
