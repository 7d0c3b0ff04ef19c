// The rules that a game is played by, as one value. Every question about a mode is asked here.
// They are functions and not methods, so that the build leaves out those that a page never asks.

/** @import { Cards } from "./cards.js" */
/** @import { Position } from "./position.js" */

/** @typedef {"alternating" | "fixed"} Order */
/** A record has these fields too, and so can stand for its rules. @typedef {{draw: number, order: Order}} Rules */

/** @type {readonly Order[]} */
export const ORDERS = ["alternating", "fixed"];
export const DRAWS = [1, 2, 3];
const POINTS = {
  wasteToFoundation: 15,
  columnToFoundation: 10,
  wasteToColumn: 5,
  turnUp: 5,
  turnOver: -20,
};

/**
 * The rules among the fields of a record, a link or an element's data. It doesn't check them.
 * @param {{draw?: number | string, order?: string}} fields
 */
export const rulesOf = ({ draw, order = "alternating" }) =>
  /** @type {Rules} */ ({ draw: Number(draw), order });

/** @param {Rules} rules */
export const areValid = ({ draw, order }) => DRAWS.includes(draw) && ORDERS.includes(order);

/** A packet of one card can't be reversed, so draw 1 is the same game in either order. @param {Pick<Rules, "draw">} rules */
export const orderMatters = ({ draw }) => draw > 1;

/** @param {Rules} rules */
export const reversesPackets = (rules) => orderMatters(rules) && rules.order === "alternating";

/** Whether pressing the stock brings each of its cards on top. @param {Rules} rules */
export const showsEveryCard = (rules) =>
  rules.draw === 1 || (rules.draw === 2 && reversesPackets(rules));

/** Equal for rules that are the same game. @param {Rules} rules @returns {Rules} */
export const canonical = (rules) => (orderMatters(rules) ? rules : { ...rules, order: "fixed" });

/** The game's name in files and tables. @param {Rules} rules */
export const rulesKey = (rules) =>
  orderMatters(rules) ? `draw-${rules.draw}-${rules.order}` : `draw-${rules.draw}`;

/** @param {Rules} rules @param {Rules} other */
export const areSameGame = (rules, other) => rulesKey(rules) === rulesKey(other);

/** Whether the waste can become the stock again, once the stock is empty. @param {Position} position */
export const mayTurnOver = (position) => !!position.waste[0];

/** The stock that a waste becomes. @param {Rules} rules @param {Cards} waste */
export function turnedOver({ draw, order }, waste) {
  let stock = order === "fixed" ? waste : [];
  while (stock.length < waste.length) {
    stock = stock.concat(waste.slice(stock.length, stock.length + draw).reverse());
  }
  return stock;
}

/** Turning the waste over costs only in draw 3. @param {Rules} rules @param {number} score @param {keyof typeof POINTS} action */
export const scored = ({ draw }, score, action) =>
  Math.max(0, score + (action === "turnOver" && draw < 3 ? 0 : POINTS[action]));
