// The player's win rate as a bar: the twin of a row in `templates/play/stats/panels.html`.

import { gettext } from "../../lib/built.js";
import { find, h, shape } from "../../lib/dom.js";
import { wilson } from "./summary.js";
import { FEWEST_GAMES, rateWords } from "./wording.js";

/** Fill a row's `.share` and `.detail`. @param {Element} row @param {{won: number, played: number}} summary */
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
