/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Panel } from "../../board/panel.js" */
import { Coach } from "./conversation.js";

/** @param {Board} board @param {Panel} panel */
export function installCoach(board, panel) {
  const coach = new Coach(board, panel);
  const { game } = board;
  if (wasSentToWatch(game)) {
    // The link may have resumed the player's own game on that deal.
    if (game.save.started || game.moves.length) game.start({ ...game.save.record, moves: "" });
    coach.ask(() => coach.playOut());
  }
  return coach;
}

/** “Solve my deal” names its deck, so that a link can never play another game out. @param {Game} game */
function wasSentToWatch(game) {
  const deck = new URLSearchParams(location.search).get("watch");
  if (!deck) return false;
  history.replaceState(null, "", location.pathname + location.hash);
  return deck === game.save.record.deck?.replace(/ /g, "");
}
