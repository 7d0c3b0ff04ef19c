// A move in words, as advice or as a plain mention, and the pile to point at.

/** @import { Position } from "./position.js" */
/** @import { Move } from "./moves.js" */
import { gettext } from "../lib/built.js";
import { suitOf } from "./cards.js";
import { DRAW, splitMove } from "./moves.js";
import { FIRST_COLUMN, FOUNDATIONS, WASTE } from "./piles.js";
import { moveInWords } from "./words.js";

/** The pile on which a move ends. @param {Move} move */
export function targetOf(move) {
  if (move === DRAW) return WASTE;
  const [card, column] = splitMove(move);
  return column === null ? FOUNDATIONS + suitOf(card) : FIRST_COLUMN + column;
}

/** A sentence that tells the player to make a move. @param {Position} position @param {Move} move */
export const instruction = (position, move) =>
  move === DRAW
    ? gettext("Press the stock.")
    : moveInWords(
        position,
        move,
        gettext("Move the %(card)s to its foundation."),
        gettext("Move the %(card)s onto the %(under)s."),
        gettext("Move the %(card)s to the empty column."),
      );

/** A move to make, and why. The reason for a press already says to press. @param {Position} position @param {{move: Move, reason: string}} step */
export const adviceInWords = (position, { move, reason }) =>
  move === DRAW ? reason : `${instruction(position, move)} ${reason}`;

/** A phrase that names a move without advising it. @param {Position} position @param {Move} move */
export const deed = (position, move) =>
  move === DRAW
    ? gettext("pressing the stock")
    : moveInWords(
        position,
        move,
        gettext("the %(card)s to its foundation"),
        gettext("the %(card)s onto the %(under)s"),
        gettext("the %(card)s to the empty column"),
      );
