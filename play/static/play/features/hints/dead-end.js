// Announces a dead end, asked or not. It goes by the cards in sight, and needs no server.

/** @import { Board } from "../../board/controls.js" */
import { isDeadEnd } from "../../engine/deadend.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { LULL_MS } from "../../lib/timing.js";
import { peekOffers } from "../coach/offers.js";

const DEAD_END = gettext(
  "Dead end: no card can be turned up or gained for the foundations any more.",
);

/** @param {Board} board */
export function showDeadEnd({ game, view: { panel }, act }) {
  const words = h("p", {}, DEAD_END);
  panel.show("dead end", words, ...peekOffers(game), [gettext("New Game"), () => act("new")]);
}

/** @param {Board} board */
export function watchForDeadEnds(board) {
  const { game } = board;
  const { panel } = board.view;
  let announced = false;
  let lull = setTimeout(check, LULL_MS);

  function check() {
    if (!isDeadEnd(game.position)) return withdraw();
    // Say it once. It may replace the coach's guidance, but no other message in the panel.
    if (announced || (panel.subject && !["guiding", "advising"].includes(panel.subject))) return;
    announced = true;
    showDeadEnd(board);
  }

  function withdraw() {
    announced = false;
    if (panel.subject === "dead end") panel.close();
  }

  game.onChange((change) => {
    if (change === "deal") withdraw();
    clearTimeout(lull);
    lull = setTimeout(check, LULL_MS);
  });
}
