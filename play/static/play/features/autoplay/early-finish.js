// Offers to finish as soon as a win is certain. It never starts by itself.

/** @import { Board } from "../../board/controls.js" */
import { certainWin } from "../../engine/autoplay.js";
import { canFinish, isWon } from "../../engine/position.js";
import { MAX_MOVES } from "../../engine/record.js";
import { showsEveryCard } from "../../engine/rules.js";
import { gettext } from "../../lib/built.js";
import { afterFrame, LULL_MS } from "../../lib/timing.js";

/** @param {Board} board @returns What the Finish button does. */
export function installEarlyFinish({ game, view }) {
  let offered = false;
  let lull = 0;

  const isOpen = () => !game.position.hidden.some(Boolean) && !isWon(game.position);

  function prove() {
    const moves = certainWin(game.position);
    const certain = moves.length > 0 && game.moves.length + moves.length <= MAX_MOVES;
    // This runs after a pause, so a screen reader has had time to say the move.
    if (certain && !offered && !canFinish(game.position)) {
      view.announce(gettext("The win is certain. You can finish the game now."));
    }
    offered = certain;
    view.offerFinish(certain);
    return certain ? moves : [];
  }

  function reconsider() {
    clearTimeout(lull);
    offered &&= isOpen();
    if (!offered) {
      if (isOpen()) lull = setTimeout(prove, LULL_MS);
      return;
    }
    view.offerFinish(true); // so that it doesn't blink at every move
    if (!showsEveryCard(game.position.rules)) afterFrame(prove);
  }

  game.onChange((change) => {
    if (change === "deal") offered = false;
    reconsider();
  });
  reconsider();
  return () => game.playAll(game.position, prove());
}
