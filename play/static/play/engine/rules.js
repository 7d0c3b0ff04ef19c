// The rules that a game is played by, as one value. Every question about a mode is asked here.
// They are functions and not methods, so that the build leaves out those that a page never asks.

/** @import { Cards } from "./cards.js" */
/** @import { Position } from "./position.js" */

/** @typedef {"alternating" | "fixed"} Order */
/**
 * A record has these fields too, and so can stand for its rules. Defaults are left out, so ask `limitOf` for the passes.
 * @typedef {{draw: number, order: Order, passes?: number, scoring?: string}} Rules
 */

/** @type {readonly Order[]} */
export const ORDERS = ["alternating", "fixed"];
export const DRAWS = [1, 2, 3];
export const VEGAS_WIN = 208;
/** In standard scoring, and in Vegas. */
const POINTS = {
  wasteToFoundation: [15, 5],
  columnToFoundation: [10, 5],
  foundationToColumn: [0, -5],
  wasteToColumn: [5, 0],
  turnUp: [5, 0],
  turnOver: [-20, 0],
};

/** @param {Rules} rules */
export const isVegas = ({ scoring }) => scoring === "vegas";

/** How many passes are allowed, or 0 if there is no limit. @param {Rules} rules */
export const limitOf = (rules) => rules.passes ?? (isVegas(rules) ? rules.draw : 0);

/**
 * The rules among the fields of a record, a link or an element's data. It doesn't check them.
 * @param {{draw?: number | string, order?: string, passes?: number | string, scoring?: string}} fields
 */
export function rulesOf({ draw, order, passes, scoring }) {
  const rules = /** @type {Rules} */ ({ draw: Number(draw), order });
  if (passes && (scoring !== "vegas" || +passes !== rules.draw)) rules.passes = +passes;
  if (scoring && scoring !== "standard") rules.scoring = scoring;
  rules.order ??= limitOf(rules) ? "fixed" : "alternating";
  return rules;
}

/** @param {Rules} rules */
export const areValid = (rules) =>
  DRAWS.includes(rules.draw) &&
  ORDERS.includes(rules.order) &&
  [undefined, 1, 2, 3].includes(rules.passes) &&
  [undefined, "standard", "vegas"].includes(rules.scoring) &&
  !(limitOf(rules) && reversesPackets(rules));

/** A packet of one card can't be reversed, so draw 1 is the same game in either order. @param {Pick<Rules, "draw">} rules */
export const orderMatters = ({ draw }) => draw > 1;

/** @param {Rules} rules */
export const reversesPackets = (rules) => orderMatters(rules) && rules.order === "alternating";

/** Whether pressing the stock brings each of its cards on top, again and again. @param {Rules} rules */
export const showsEveryCard = (rules) =>
  !limitOf(rules) && (rules.draw === 1 || (rules.draw === 2 && reversesPackets(rules)));

/** Equal for all rules that the same moves win. @param {Rules} rules */
export const canonical = (rules) =>
  rulesOf({
    draw: rules.draw,
    order: orderMatters(rules) ? rules.order : "fixed",
    passes: limitOf(rules),
  });

/** The game's name in files and tables. @param {Rules} rules */
export function rulesKey(rules) {
  if (limitOf(rules)) return `draw-${rules.draw}-passes-${limitOf(rules)}`;
  return orderMatters(rules) ? `draw-${rules.draw}-${rules.order}` : `draw-${rules.draw}`;
}

/** @param {Rules} rules @param {Rules} other */
export const areSameGame = (rules, other) => rulesKey(rules) === rulesKey(other);

/** @param {Position} position */
export const turnOversLeft = ({ rules, turnOvers }) => (limitOf(rules) || Infinity) - 1 - turnOvers;

/** With a limit, the passes that still have cards to show, this one included. @param {Position} position */
export const passesLeft = (position) =>
  position.stock[0] ? turnOversLeft(position) + 1 : position.waste[0] ? turnOversLeft(position) : 0;

/** Whether the waste can become the stock again, once the stock is empty. @param {Position} position */
export const mayTurnOver = (position) => !!position.waste[0] && turnOversLeft(position) > 0;

/** The stock that a waste becomes. @param {Rules} rules @param {Cards} waste */
export function turnedOver({ draw, order }, waste) {
  let stock = order === "fixed" ? waste : [];
  while (stock.length < waste.length) {
    stock = stock.concat(waste.slice(stock.length, stock.length + draw).reverse());
  }
  return stock;
}

/** @param {Rules} rules */
export const firstScore = (rules) => (isVegas(rules) ? -52 : 0);

/** @param {Rules} rules @param {number} score @param {keyof typeof POINTS} action */
export function scored(rules, score, action) {
  const [standard, vegas] = POINTS[action];
  if (isVegas(rules)) return score + vegas;
  return action === "turnOver" && rules.draw < 3 ? score : Math.max(0, score + standard);
}
