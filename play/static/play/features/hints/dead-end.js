// Announces a dead end unasked. It goes by the cards in sight, and needs no server.

/** @import { Board } from "../../board/controls.js" */
/** @import { Panel } from "../../board/panel.js" */
import { isDeadEnd } from "../../engine/deadend.js";
import { gettext } from "../../lib/built.js";
import { LULL_MS } from "../../lib/timing.js";
import { reviewOffer, verdictOffer } from "../coach/cost.js";

/** @param {Board} board @param {Panel} panel */
export function watchForDeadEnds(board, panel) {
  let announced = false;
  let lull = setTimeout(check, LULL_MS);

  function check() {
    if (!isDeadEnd(board.game.position)) return withdraw();
    // Once is enough, and the coach is interrupted only where the player has left its line.
    if (announced || (panel.topic && !["guiding", "advising"].includes(panel.topic))) return;
    announced = true;
    panel.show(
      "dead end",
      gettext("Dead end: no card can be turned up or gained for the foundations any more."),
      reviewOffer(board),
      verdictOffer(board, gettext("Ask the coach")),
      [gettext("Undo"), () => board.act("undo")],
      [gettext("Restart"), () => board.act("restart")],
      [gettext("New Game"), () => board.act("new")],
    );
  }

  function withdraw() {
    announced = false;
    if (panel.topic === "dead end") panel.close();
  }

  board.game.onChange((change) => {
    if (change === "deal") withdraw();
    clearTimeout(lull);
    lull = setTimeout(check, LULL_MS);
  });
}
