// What a list of results adds up to, drawn: first what a player wants at a glance, then the rest.

/** @import { Result } from "../../game/library/results.js" */
import { formatTime } from "../../game/clock.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { showRate } from "./bar.js";
import { bestsOf, summarise } from "./summary.js";
import { grouped } from "./wording.js";

const TREND_GAMES = 20;

/** @param {number | null} seconds */
const timeOrDash = (seconds) => (seconds === null ? "–" : formatTime(1000 * seconds));

/** @param {string[][]} pairs Names and values. */
const tiles = (...pairs) =>
  h("dl", {}, ...pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))));

/** @param {Result[]} results */
export function atAGlance(results) {
  const { played, won, streak, bestStreak } = summarise(results);
  const best = bestsOf(results);
  const figures = tiles(
    [gettext("Won"), grouped(won)],
    [gettext("Played"), grouped(played)],
    [gettext("Current streak"), grouped(streak)],
    [gettext("Fastest win"), timeOrDash(best.seconds)],
    [gettext("Fewest moves"), best.moves === null ? "–" : grouped(best.moves)],
    [gettext("Best streak"), grouped(bestStreak)],
  );
  return played > 1 ? [figures, trend(results)] : [figures];
}

/** Counts, not rates: so few games prove no change. @param {Result[]} results */
function trend(results) {
  const latest = results.slice(-TREND_GAMES);
  const before = results.slice(-2 * TREND_GAMES, -TREND_GAMES);
  const marks = latest.map(({ won }) => h("i", { className: won ? "won" : "" }));
  const words = [
    gettext("Last %(played)s games: %(won)s won.", summarise(latest)),
    before.length === TREND_GAMES && gettext("The %(played)s before: %(won)s.", summarise(before)),
  ];
  return h(
    "div",
    { className: "trend" },
    h("div", {}, ...marks),
    h("small", {}, words.filter(Boolean).join(" ")),
  );
}

/** @param {Result[]} results */
export function inDetail(results) {
  const summary = summarise(results);
  const rate = h(
    "div",
    { className: "rate yours" },
    h("b", {}, gettext("Win rate")),
    h("span", { className: "share" }),
    h("div", { className: "detail" }),
  );
  showRate(rate, summary);
  return [rate, tiles([gettext("Usual time"), timeOrDash(summary.usualSeconds)])];
}
