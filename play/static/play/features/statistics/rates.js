// A win rate with its interval, in words and as a bar.

import { gettext } from "../../lib/built.js";
import { find, h, shape } from "../../lib/dom.js";
import { grouped } from "../ui/wording.js";

/** Below this an interval is some 35 points wide. The server has the same bound. */
export const FEWEST_GAMES = 30;
const Z_95 = 1.959963984540054;

/** Wilson's 95% interval: the twin of `play/survey/interval.py`. @param {number} wins @param {number} games */
function wilson(wins, games) {
  const middle = wins + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((wins * (games - wins)) / Math.max(games, 1) + Z_95 ** 2 / 4);
  const low = wins ? (middle - spread) / (games + Z_95 ** 2) : 0;
  return [low, wins < games ? (middle + spread) / (games + Z_95 ** 2) : 1];
}

/** @param {number} share */
const points = (share) =>
  (100 * share).toLocaleString(document.documentElement.lang, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });

/** With a decimal only where rounding would give a false 0 or 100. @param {number} won @param {number} played */
export function wholePercent(won, played) {
  const share = won / played;
  const rounded = Math.round(100 * share);
  return `${share % 1 && !(rounded % 100) ? points(share) : rounded}%`;
}

/** @param {number} won @param {number} played */
export function rateWords(won, played) {
  const [low, high] = wilson(won, played);
  return {
    share: `${points(won / played)}%`,
    interval: gettext("95% interval %(interval)s", { interval: `${points(low)}–${points(high)}%` }),
    sample: gettext("%(won)s of %(played)s games", { won: grouped(won), played: grouped(played) }),
  };
}

/** Fill a row's `.share` and `.detail`, as `templates/play/stats/panels.html` does. @param {Element} row @param {{won: number, played: number}} summary */
export function showRate(row, { won, played }) {
  const bar = shape("svg", { class: "bar", "aria-hidden": "true" });
  const { share, interval, sample } = rateWords(won, played);
  const notes = played ? [interval, sample] : [gettext("No such games yet")];
  if (played) {
    const [width, low, high] = [won / played, ...wilson(won, played)].map((x) => `${100 * x}%`);
    bar.append(
      shape("rect", { width, y: 3, height: 10, rx: 2 }),
      shape("line", { x1: low, x2: high, y1: 8, y2: 8 }),
      ...[low, high].map((x) => shape("line", { x1: x, x2: x, y2: 16 })),
    );
    if (played < FEWEST_GAMES) notes.push(gettext("Too few games to say much"));
  }
  find(".share", row).textContent = played ? share : "–";
  find(".detail", row).replaceChildren(bar, ...notes.map((note) => h("small", {}, note)));
}
