/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Panel } from "../ui/panel.js" */
import { Coach } from "./conversation.js";

/** @param {Board} board @param {Panel} panel */
export function installCoach(board, panel) {
  const coach = new Coach(board, panel);
  if (wasSentToWatch(board.game)) {
    board.game.note({ coached: "watched" });
    coach.ask(() => coach.playOut());
  }
  return coach;
}

/** “Solve my deal” names its deck, so that a link can never play another game out. @param {Game} game */
function wasSentToWatch(game) {
  const deck = new URLSearchParams(location.search).get("watch");
  if (!deck) return false;
  history.replaceState(null, "", location.pathname + location.hash);
  const { record } = game.save;
  return !record.moves && deck === record.deck?.replace(/ /g, "");
}
