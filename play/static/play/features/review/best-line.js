// Shows a line on the board, one card's move at a time. The presses between them are skipped.

/** @import { Offer } from "../../board/panel.js" */
/** @import { View } from "../../board/view.js" */
/** @import { Position } from "../../engine/position.js" */
import { DRAW, play } from "../../engine/moves.js";
import { gettext } from "../../lib/built.js";

/** @param {View} view @param {Position} position @param {string} line @param {string} words @param {Offer[]} offers */
export function showLine(view, position, line, words, offers) {
  const moves = line.split(" ");
  let at = position;
  while (moves[0] === DRAW && moves[1]) at = play(at, `${moves.shift()}`);
  const [move, ...rest] = moves;
  const next = () => showLine(view, play(at, move), rest.join(" "), words, offers);
  view.lend(null);
  view.show(at);
  view.mark(move);
  if (rest[0]) view.panel.show("review", words, [gettext("Next step"), next], ...offers);
  else view.panel.show("review", words, ...offers);
}
