// Sends safe cards up: once when asked, or after every move if that option is on.

/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */
import { safeMoves } from "../../engine/autoplay.js";
import { FIRST_COLUMN, FOUNDATIONS, pileOf } from "../../engine/piles.js";
import { canFinish, isWon } from "../../engine/position.js";
import { describeMove } from "../../engine/words.js";
import { gettext } from "../../lib/built.js";
import { afterFrame } from "../../lib/timing.js";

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

  game.onChange((change) => {
    if (change !== "play" || !game.options.sendSafe) return;
    const { position } = game;
    afterFrame(() => {
      // The coach's line counts on every card staying where it is.
      const coached = ["guiding", "playing", "advising"].includes(view.panel.subject);
      if (position === game.position && !coached && !cameDown(game)) sendUp(game.moves.length - 1);
    });
  });

  return () => {
    game.reload();
    if (canFinish(game.position)) game.finish();
    else if (!isWon(game.position) && !sendUp(game.moves.length)) {
      view.say(gettext("No card can safely go up now."));
    }
  };
}

/** Whether the last move took a card off a foundation, which must not fly back. @param {Game} game */
function cameDown({ line, moves }) {
  const pile = pileOf(line[line.length - 2], moves[moves.length - 1].slice(0, 2));
  return pile >= FOUNDATIONS && pile < FIRST_COLUMN;
}

/** The moves from one on, for a screen reader. @param {Game} game @param {number} first */
const told = ({ line, moves }, first) =>
  moves
    .slice(first)
    .map((move, index) => describeMove(line[first + index], move, line[first + index + 1]))
    .join(" ");
