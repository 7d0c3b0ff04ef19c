// Sends safe cards up when asked.

/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */
import { safeMoves } from "../../engine/chores.js";
import { canFinish, isWon } from "../../engine/position.js";
import { describeMove } from "../../engine/words.js";
import { gettext } from "../../lib/built.js";

/** @param {Board} board @returns The action that does it once. */
export function installSafeCards({ game, view }) {
  /** @param {number} first The index of the move that one Undo will go back to. */
  function sendUp(first) {
    const { position, save } = game;
    const [played, moves] = [game.moves.length, safeMoves(position)];
    const earlier = save.joined?.filter((index) => index < played) ?? [];
    const added = moves.map((_, index) => played + index).filter((index) => index > first);
    game.playAll(position, moves, [...earlier, ...added]);
    if (game.moves.length > played && !isWon(game.position)) view.announce(told(game, first));
    return moves.length > 0;
  }

  return () => {
    game.reload();
    if (canFinish(game.position)) game.finish();
    else if (!isWon(game.position) && !sendUp(game.moves.length)) {
      view.say(gettext("No card can safely go up now."));
    }
  };
}

/** The moves from one on, for a screen reader. @param {Game} game @param {number} first */
const told = ({ line, moves }, first) =>
  moves
    .slice(first)
    .map((move, index) => describeMove(line[first + index], move, line[first + index + 1]))
    .join(" ");
