// What a list of results adds up to, drawn.

/** @import { Result } from "../../game/library/results.js" */
import { formatTime } from "../../game/clock.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { grouped } from "../ui/wording.js";
import { showRate, wholePercent } from "./rates.js";
import { bestsOf, summarise } from "./summary.js";

const TREND_GAMES = 20;

/** @param {number | null} seconds */
const timeOrDash = (seconds) => (seconds === null ? "–" : formatTime(1000 * seconds));

/** @param {string} className @param {string[][]} pairs Names and values. */
const figureList = (className, ...pairs) =>
  h(
    "dl",
    { className },
    ...pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );

/** @param {Result[]} results */
export function mainFigures(results) {
  const { played, won, streak, bestStreak, usualSeconds } = summarise(results);
  const best = bestsOf(results);
  return [
    figureList(
      "tiles",
      [gettext("Played"), grouped(played)],
      [gettext("Won"), grouped(won)],
      [gettext("Win rate"), played ? wholePercent(won, played) : "–"],
    ),
    figureList(
      "lines",
      [gettext("Current streak"), grouped(streak)],
      [gettext("Best streak"), grouped(bestStreak)],
      [gettext("Fastest win"), timeOrDash(best.seconds)],
      [gettext("Fewest moves"), best.moves === null ? "–" : grouped(best.moves)],
      [gettext("Usual time"), timeOrDash(usualSeconds)],
    ),
  ];
}

/** It gives counts and not rates, since so few games prove no change. @param {Result[]} results */
export function trend(results) {
  const latest = results.slice(-TREND_GAMES);
  const before = results.slice(-2 * TREND_GAMES, -TREND_GAMES);
  const marks = latest.map(({ won }) => h("i", { className: won ? "won" : "" }));
  const words = [
    gettext("Last %(played)s games: %(won)s won.", summarise(latest)),
    before.length === TREND_GAMES && gettext("The %(played)s before: %(won)s.", summarise(before)),
  ];
  return h(
    "div",
    { className: "trend", hidden: latest.length < 2 },
    h("div", {}, ...marks),
    h("small", {}, words.filter(Boolean).join(" ")),
  );
}

/** @param {Result[]} results */
export function rateWithInterval(results) {
  const rate = h(
    "div",
    { className: "rate yours" },
    h("b", {}, gettext("Win rate")),
    h("span", { className: "share" }),
    h("div", { className: "detail" }),
  );
  showRate(rate, summarise(results));
  return rate;
}
