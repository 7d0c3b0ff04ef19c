// Piles, moves and refusals in words: the twin of `play/diagram/speech.py`, so all boards talk alike.

/** @import { Card } from "./cards.js" */
/** @import { Position } from "./position.js" */
/** @import { Move } from "./moves.js" */
import { gettext } from "../lib/built.js";
import { DRAW, splitMove, topOf } from "./moves.js";
import { cardName, SUIT_NAMES } from "./names.js";
import { FIRST_COLUMN, FOUNDATIONS, faceDownIn, STOCK, WASTE } from "./piles.js";
import { limitOf, mayTurnOver, passesLeft } from "./rules.js";

/** The board never lifts a card from the stock or from under a top card, so those need no words. @type {Record<string, string>} */
export const REFUSALS = {
  NOTHING_TO_DRAW: gettext("There are no cards left to draw."),
  NO_PASS_LEFT: gettext("That was the last pass, so the waste can't be turned over."),
  FACE_DOWN: gettext("A face-down card can't be moved."),
  COVERED_IN_COLUMN: gettext("Only an uncovered card can go to a foundation."),
  ALREADY_THERE: gettext("That card is already there."),
  NEEDS_ACE: gettext("A foundation starts with an ace."),
  NOT_NEXT_UP: gettext("A foundation builds up one rank at a time."),
  NEEDS_KING: gettext("Only a king can fill an empty column."),
  NOT_NEXT_DOWN: gettext("A card must go on one that is exactly one rank higher."),
  SAME_COLOUR: gettext("Red and black must alternate in a column."),
};

/** @param {number} pile */
function spokenPile(pile) {
  if (pile <= WASTE) return pile === STOCK ? gettext("stock") : gettext("waste");
  return pile < FIRST_COLUMN
    ? gettext("%(suit)s foundation", { suit: SUIT_NAMES[pile - FOUNDATIONS] })
    : gettext("column %(number)s", { number: pile - FIRST_COLUMN + 1 });
}

/** A pile's name, with how many cards it hides. @param {Position} position @param {number} pile */
export function pileLabel(position, pile) {
  const count = faceDownIn(position, pile);
  return spokenPile(pile) + (count ? `, ${gettext("%(count)s face down", { count })}` : "");
}

/** The name of a pile's own button. @param {Position} position @param {number} pile */
export function slotLabel(position, pile) {
  const parts = [pileLabel(position, pile)];
  if (pile !== STOCK) return `${parts}, ${gettext("empty")}`;
  if (!position.stock[0]) {
    parts.push(mayTurnOver(position) ? gettext("turn the waste over") : gettext("empty"));
  }
  if (limitOf(position.rules)) {
    parts.push(gettext("passes left: %(count)s", { count: passesLeft(position) }));
  }
  return parts.join(", ");
}

/** @param {Card} card @param {number} pile @param {number} count The cards lying on it. */
export const cardLabel = (card, pile, count) =>
  `${cardName(card)}, ${spokenPile(pile)}` +
  (count ? `, ${gettext("covered by %(count)s", { count })}` : "");

/**
 * A card's move as one of three sentences: to its foundation, onto a card, or to an empty column.
 * @param {Position} position @param {Move} move
 * @param {string} up @param {string} onto @param {string} alone
 */
function moveInWords(position, move, up, onto, alone) {
  const [card, column] = splitMove(move);
  const under = column === null ? "" : topOf(position.columns[column]);
  const names = { card: cardName(card), under: under && cardName(under) };
  return gettext(column === null ? up : under ? onto : alone, names);
}

/** A move, and any card that it showed. @param {Position} before @param {Move} move @param {Position} after */
export function describeMove(before, move, after) {
  const turned = after.hidden.findIndex((count, column) => count < before.hidden[column]);
  const top = after.waste !== before.waste && topOf(after.waste);
  return [
    move !== DRAW &&
      moveInWords(
        before,
        move,
        gettext("The %(card)s goes to its foundation."),
        gettext("The %(card)s goes on the %(under)s."),
        gettext("The %(card)s goes to the empty column."),
      ),
    turned >= 0 &&
      gettext("The %(card)s turns up.", { card: cardName(topOf(after.columns[turned])) }),
    after.turnOvers > before.turnOvers && gettext("The waste is turned over."),
    top && gettext("On top of the waste: %(card)s.", { card: cardName(top) }),
  ]
    .filter(Boolean)
    .join(" ");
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
export const moveName = (position, move) =>
  move === DRAW
    ? gettext("pressing the stock")
    : moveInWords(
        position,
        move,
        gettext("the %(card)s to its foundation"),
        gettext("the %(card)s onto the %(under)s"),
        gettext("the %(card)s to the empty column"),
      );
