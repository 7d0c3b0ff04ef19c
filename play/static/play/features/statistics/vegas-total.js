/** @import { Result } from "../../game/library/results.js" */
import { markReset, vegasTotal } from "../../game/library/vegas.js";
import { gettext } from "../../lib/built.js";
import { button, h } from "../../lib/dom.js";
import { grouped, signed } from "../ui/wording.js";

/** @param {number} draw */
export const vegasWords = (draw) =>
  gettext("Vegas total: %(total)s", { total: signed(vegasTotal(draw).total) });

/** A mode's total, with a reset that a second press takes back. @param {number} draw */
export function vegasRow(draw) {
  /** @type {Result[]} */
  let justReset = [];
  const words = h("span", { "aria-live": "polite" });
  const reset = button("", () => {
    const undoing = justReset.length > 0;
    const games = undoing ? justReset : vegasTotal(draw).games;
    markReset(games, !undoing);
    justReset = undoing ? [] : games;
    show();
  });

  function show() {
    const { games } = vegasTotal(draw);
    const sample = { draw, games: grouped(games.length) };
    const detail = gettext("Games: %(games)s (draw %(draw)s)", sample);
    words.replaceChildren(h("b", {}, vegasWords(draw)), h("small", {}, detail));
    reset.textContent = justReset[0] ? gettext("Undo") : gettext("Reset total");
    reset.hidden = !justReset[0] && !games[0];
  }

  show();
  return h("ul", { className: "rows vegas-total" }, h("li", {}, words, reset));
}
