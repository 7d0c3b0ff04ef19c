// A position as thirteen piles, numbered in reading order.

import { DECK, suitOf } from "./cards.js";
/** @import { Card, Cards } from "./cards.js" */
/** @import { Position } from "./position.js" */
/** @import { Move } from "./moves.js" */
import { DRAW, moveOf, refusal, splitMove } from "./moves.js";

export const STOCK = 0;
export const WASTE = 1;
export const FOUNDATIONS = 2;
export const FIRST_COLUMN = 6;

/** Each pile's cards, from the bottom up. @param {Position} position @returns {Cards[]} */
export const pilesOf = ({ stock, waste, foundations, columns }) => [
  [...stock].reverse(),
  waste,
  ...foundations.map((rank, suit) => DECK.slice(suit * 13, suit * 13 + rank)),
  ...columns,
];

/** @param {Position} position @param {Card} card */
export const pileOf = (position, card) =>
  pilesOf(position).findIndex((pile) => pile.includes(card));

/** How many of a pile's cards lie face down. @param {Position} position @param {number} pile */
export const faceDownIn = (position, pile) =>
  pile === STOCK ? position.stock.length : (position.hidden[pile - FIRST_COLUMN] ?? 0);

/** The cards of a pile that can be lifted. @param {Position} position @param {number} pile */
export function liftable(position, pile) {
  const faceUp = pilesOf(position)[pile].slice(faceDownIn(position, pile));
  return pile < FIRST_COLUMN ? faceUp.slice(-1) : faceUp;
}

/** A card and those lying on it. @param {Position} position @param {Card} card */
export function runOf(position, card) {
  const cards = liftable(position, pileOf(position, card));
  return cards.slice(cards.indexOf(card));
}

/** The four foundations are one target. @param {Card} card @param {number} pile */
export const moveTo = (card, pile) =>
  moveOf(card, pile < FIRST_COLUMN ? null : pile - FIRST_COLUMN);

/** To its foundation, else to the next column that takes it. @param {Position} position @param {Card} card */
export function likeliestMove(position, card) {
  const source = Math.max(-1, pileOf(position, card) - FIRST_COLUMN);
  const columns = [1, 2, 3, 4, 5, 6, 7].map((step) => (source + step) % 7);
  const moves = [null, ...columns].map((column) => moveOf(card, column));
  return moves.find((move) => !refusal(position, move));
}

/** The card whose back stands for the whole stock, if there is one. @param {Position} position */
export const stockFace = ({ stock }) => stock.slice(-2, -1)[0] ?? stock[0];

/** The pile on which a move ends. @param {Move} move */
export function targetOf(move) {
  if (move === DRAW) return WASTE;
  const [card, column] = splitMove(move);
  return column === null ? FOUNDATIONS + suitOf(card) : FIRST_COLUMN + column;
}
