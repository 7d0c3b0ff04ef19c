/** @import { Card, Cards } from "./cards.js" */
/** @import { Rules } from "./rules.js" */
import { KING } from "./cards.js";
import { firstScore, limitOf } from "./rules.js";

/**
 * Where every card lies. Positions are values: a move makes a new one.
 * @typedef {Readonly<{
 *   rules: Rules,
 *   stock: Cards,
 *   waste: Cards,
 *   foundations: readonly number[],
 *   columns: readonly Cards[],
 *   hidden: readonly number[],
 *   score: number,
 *   turnOvers: number,
 * }>} Position The stock has its next card first; waste and columns have their top card last.
 */

/**
 * Deal in rows: a card to each of columns 1–7, then to 2–7, and so on.
 * @param {Cards} deck @param {Rules} rules
 * @returns {Position}
 */
export function dealt(deck, rules) {
  const hidden = [0, 1, 2, 3, 4, 5, 6];
  /** @type {Card[][]} */
  const columns = hidden.map(() => []);
  let next = 0;
  for (const row of hidden) {
    for (const column of columns.slice(row)) column.push(deck[next++]);
  }
  const stock = deck.slice(next);
  const foundations = [0, 0, 0, 0];
  const score = firstScore(rules);
  return { rules, stock, waste: [], foundations, columns, hidden, score, turnOvers: 0 };
}

/** @param {Position} position */
export const isWon = (position) => position.foundations.every((rank) => rank === KING);

/** Whether auto-finish is possible: nothing is left to draw or turn up. @param {Position} position */
export const canFinish = (position) =>
  !(position.stock[0] || position.waste[0] || position.hidden.some(Boolean) || isWon(position));

/** Whether the player has been through the whole stock. @param {Position} position */
export const knowsStock = (position) => position.turnOvers > 0 || !position.stock[0];

/** Equal for positions that differ only in history with no bearing on the game. @param {Position} position */
export function positionKey(position) {
  const turnOvers = limitOf(position.rules) && position.turnOvers;
  return JSON.stringify({ ...position, score: 0, turnOvers });
}

/** How many cards are in the stock and the waste together. @param {Position} position */
export const inStock = (position) => position.stock.length + position.waste.length;

/** How many cards are on the foundations. @param {Position} position */
export const goneUp = (position) => position.foundations.reduce((sum, rank) => sum + rank);
