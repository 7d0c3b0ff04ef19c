// Which moves are legal, why the others are not, and what a move does.
// These functions trust a move's spelling; record.js checks what was stored.

/** @import { Card, Cards } from "./cards.js" */
/** @import { Position } from "./position.js" */
import { isRed, KING, rankOf, suitOf } from "./cards.js";
import { canFinish } from "./position.js";
import { mayTurnOver, scored, turnedOver } from "./rules.js";

/** @typedef {string} Move `d`, `TS-4` or `AH-f`. */

export const DRAW = "d";

/**
 * The move of a card to a column (counted from 0), or else to its foundation.
 * @param {Card} card @param {number | null} [column]
 * @returns {Move}
 */
export const moveOf = (card, column = null) => `${card}-${column === null ? "f" : column + 1}`;

/** The reverse of `moveOf`. @param {Move} move @returns {[Card, number | null]} */
export const splitMove = (move) => [move.slice(0, 2), move[3] === "f" ? null : +move[3] - 1];

/** @param {Position} position @param {Card} card */
function columnOf(position, card) {
  const index = position.columns.findIndex((column) => column.includes(card));
  return index < 0 ? null : index;
}

/** @param {Position} position @param {Card} card */
export const fitsFoundation = (position, card) =>
  position.foundations[suitOf(card)] === rankOf(card) - 1;

/** @param {Cards} column @param {Card} card */
export function fitsColumn(column, card) {
  const top = topOf(column);
  return top
    ? rankOf(top) === rankOf(card) + 1 && isRed(top) !== isRed(card)
    : rankOf(card) === KING;
}

/** `Array.at` is missing from the older phones that we serve. @param {Cards} pile */
export const topOf = (pile) => (pile.length ? pile[pile.length - 1] : "");

/**
 * Why a move is illegal, as the name of a Python `Refusal`, or null if it is legal.
 * @param {Position} position @param {Move} move
 */
export function refusal(position, move) {
  if (move === DRAW) {
    if (position.stock[0] || mayTurnOver(position)) return null;
    return position.waste[0] ? "NO_PASS_LEFT" : "NOTHING_TO_DRAW";
  }
  const [card, target] = splitMove(move);
  return refusalToLift(position, card, target) || refusalToLand(position, card, target);
}

/**
 * The position after a move. Throws if the move is illegal.
 * @param {Position} position @param {Move} move
 * @returns {Position}
 */
export function play(position, move) {
  const reason = refusal(position, move);
  if (reason) throw new Error(reason);
  return move === DRAW ? afterPress(position) : afterCardMove(position, ...splitMove(move));
}

/**
 * Auto-finish, when it is possible. Columns descend, so the lowest card is always free.
 * @param {Position} position
 */
export const finishingMoves = (position) =>
  (canFinish(position) ? position.columns.flat() : [])
    .sort((a, b) => rankOf(a) - rankOf(b) || suitOf(a) - suitOf(b))
    .map((card) => moveOf(card));

/** @param {Position} position @param {Card} card @param {number | null} target */
function refusalToLift(position, card, target) {
  const { stock, waste, foundations, columns, hidden } = position;
  if (stock.includes(card)) return "IN_STOCK";
  if (waste.includes(card)) return card === topOf(waste) ? null : "COVERED_IN_WASTE";
  const source = columnOf(position, card);
  if (source === target) return "ALREADY_THERE";
  if (source === null) {
    return foundations[suitOf(card)] === rankOf(card) ? null : "COVERED_ON_FOUNDATION";
  }
  if (columns[source].indexOf(card) < hidden[source]) return "FACE_DOWN";
  return target === null && card !== topOf(columns[source]) ? "COVERED_IN_COLUMN" : null;
}

/** @param {Position} position @param {Card} card @param {number | null} target */
function refusalToLand(position, card, target) {
  if (target === null) {
    if (fitsFoundation(position, card)) return null;
    return position.foundations[suitOf(card)] ? "NOT_NEXT_UP" : "NEEDS_ACE";
  }
  const column = position.columns[target];
  if (fitsColumn(column, card)) return null;
  if (!column[0]) return "NEEDS_KING";
  return rankOf(topOf(column)) === rankOf(card) + 1 ? "SAME_COLOUR" : "NOT_NEXT_DOWN";
}

/** @param {Position} position */
function afterPress(position) {
  let { rules, stock, waste, score, turnOvers } = position;
  if (!stock[0]) {
    stock = turnedOver(rules, waste);
    waste = [];
    turnOvers++;
    score = scored(rules, score, "turnOver");
  }
  waste = waste.concat(stock.slice(0, rules.draw));
  return { ...position, stock: stock.slice(rules.draw), waste, score, turnOvers };
}

/** @param {Position} position @param {Card} card @param {number | null} target */
function afterCardMove(position, card, target) {
  let { rules, waste, score } = position;
  const foundations = [...position.foundations];
  const columns = [...position.columns];
  const hidden = [...position.hidden];
  const source = columnOf(position, card);
  let run = [card];

  if (card === topOf(waste)) {
    waste = waste.slice(0, -1);
    score = scored(rules, score, target === null ? "wasteToFoundation" : "wasteToColumn");
  } else if (source === null) {
    foundations[suitOf(card)]--;
    score = scored(rules, score, "foundationToColumn");
  } else {
    const depth = columns[source].indexOf(card);
    run = columns[source].slice(depth);
    columns[source] = columns[source].slice(0, depth);
    if (target === null) score = scored(rules, score, "columnToFoundation");
    if (depth && depth === hidden[source]) {
      hidden[source]--;
      score = scored(rules, score, "turnUp");
    }
  }

  if (target === null) foundations[suitOf(card)]++;
  else columns[target] = columns[target].concat(run);
  return { ...position, waste, foundations, columns, hidden, score };
}
