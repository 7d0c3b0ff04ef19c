// Looks ahead in steps: a card's move, with the presses of the stock that bring the card on top.

/** @import { Card, Cards } from "./cards.js" */
/** @import { Position } from "./position.js" */
/** @import { Move } from "./moves.js" */
import { DECK, KING, rankOf } from "./cards.js";
import { fitsColumn, fitsFoundation, moveOf, play, topOf } from "./moves.js";
import { limitOf, reversesPackets, showsEveryCard, turnedOver, turnOversLeft } from "./rules.js";

/** @typedef {{presses: number, move: Move, after: Position}} Step */
/** @typedef {Step[]} Line */

/** The cards that a column takes, by its top card, or "" if it is empty. */
const TAKES = Object.fromEntries(
  ["", ...DECK].map((top) => [top, DECK.filter((card) => fitsColumn(top ? [top] : [], card))]),
);

/** @param {number} rank @param {number} suit */
const cardOf = (rank, suit) => DECK[KING * suit + rank - 1];

/** @param {Line} line */
export const lastStep = (line) => line[line.length - 1];

/**
 * Whether no column needs this card: all that could lie on it can go up instead.
 * @param {Position} position @param {Card} card
 */
export const isSafe = (position, card) => rankOf(card) <= Math.min(...position.foundations) + 2;

/** The column where a card has turned up since `start`, or -1. @param {Position} start @param {Position} at */
export const columnFreed = (start, at) => at.hidden.findIndex((n, i) => n < start.hidden[i]);

/**
 * Column cards worth moving: they cover a face-down card or one that could go up, or fill a
 * column that a king could use.
 * @param {Position} position
 */
export function inTheWay(position) {
  /** @type {Card[]} */
  const cards = [];
  position.columns.forEach((column, index) => {
    const hidden = position.hidden[index];
    if (column[0] && (hidden || rankOf(column[0]) < KING)) cards.push(column[hidden]);
    for (let depth = hidden + 1; depth < column.length; depth++) {
      if (fitsFoundation(position, column[depth - 1])) cards.push(column[depth]);
    }
  });
  return cards;
}

/**
 * The useful steps, fewest presses first. Three kinds are left out: a card to a second column that
 * also takes it, a run moved for no gain, and a safe card back from its foundation.
 * @param {Position} position @param {boolean} mayPress
 * @param {(card: Card) => boolean} [mayPlace] Which cards of the waste may go to a column.
 */
export function steps(position, mayPress, mayPlace = () => true) {
  const tops = position.columns.map(topOf);
  /** @type {Map<Card, number>} */
  const places = new Map();
  tops.forEach((top, index) => {
    for (const card of TAKES[top]) if (!places.has(card)) places.set(card, index);
  });
  const rising = position.foundations.map((rank, suit) => rank < KING && cardOf(rank + 1, suit));
  const returning = position.foundations.map((rank, suit) => (rank ? cardOf(rank, suit) : ""));

  /** @type {Step[]} */
  const found = [];
  /** @param {Position} from @param {number} presses @param {Move} move */
  const add = (from, presses, move) => found.push({ presses, move, after: play(from, move) });
  for (const card of tops) {
    if (rising.includes(card)) add(position, 0, moveOf(card));
  }
  for (const card of inTheWay(position)) {
    if (places.has(card)) add(position, 0, moveOf(card, places.get(card)));
  }
  for (const card of returning) {
    if (places.has(card) && !isSafe(position, card)) {
      add(position, 0, moveOf(card, places.get(card)));
    }
  }
  /** @param {Card} card */
  const isWanted = (card) => places.has(card) || rising.includes(card);
  for (const { presses, waste, stock, pass } of turns(position, mayPress, isWanted)) {
    const card = topOf(waste);
    const turned = { ...position, waste, stock, turnOvers: position.turnOvers + pass };
    if (rising.includes(card)) add(turned, presses, moveOf(card));
    if (places.has(card) && mayPlace(card)) add(turned, presses, moveOf(card, places.get(card)));
  }
  return found;
}

/**
 * All the shortest lines to a goal, or null if they lie beyond `budget` positions.
 * Turning a card up is always a goal, so no line makes use of a face-down card. The lines of one
 * length are all searched or none is, so a search after the first move finds the rest again.
 * @param {Position} start
 * @param {(at: Position) => Step[]} stepsFrom
 * @param {number} budget
 * @param {(at: Position) => boolean} [isGoal]
 */
export function shortestLines(start, stepsFrom, budget, isGoal = () => false) {
  const seen = new Set([searchKey(start)]);
  /** @type {Line[]} */
  let level = [[]];
  while (level.length) {
    const previous = level;
    level = [];
    for (const line of previous) {
      for (const step of stepsFrom(line.length ? lastStep(line).after : start)) {
        const key = searchKey(step.after);
        if (seen.has(key)) continue;
        if (seen.size === budget) return null;
        seen.add(key);
        level.push([...line, step]);
      }
    }
    const lines = level.filter((line) => {
      const end = lastStep(line).after;
      return columnFreed(start, end) >= 0 || isGoal(end);
    });
    if (lines.length) return lines;
  }
  return [];
}

/**
 * The presses, waste, stock and turn-overs for each way to bring a wanted card on top.
 * @param {Position} position @param {boolean} mayPress @param {(card: Card) => boolean} isWanted
 */
function turns(position, mayPress, isWanted) {
  const { rules } = position;
  /** @type {Cards} */
  let cards = position.waste.concat(position.stock);
  let size = position.waste.length;
  // After two turn-overs the alternating order repeats; after one, the fixed order does.
  const passes = 1 + Math.min(reversesPackets(rules) ? 2 : 1, turnOversLeft(position));
  const ways = new Map();
  for (let pass = 0, presses = 0; pass < passes; pass++) {
    for (; ; presses++) {
      if (size && isWanted(cards[size - 1])) {
        const way = cards[size - 1] + (showsEveryCard(rules) || passes < 3 ? 0 : pass % 2);
        if (!ways.has(way)) {
          ways.set(way, { presses, pass, waste: cards.slice(0, size), stock: cards.slice(size) });
        }
      }
      if (!mayPress) return ways.values();
      if (size === cards.length) break;
      size = Math.min(size + rules.draw, cards.length);
    }
    if (passes > 2) cards = turnedOver(rules, cards);
    size = 0;
  }
  return ways.values();
}

/** Equal for positions with the same steps ahead. @param {Position} position */
export function searchKey(position) {
  const { rules, columns, foundations, waste, stock, turnOvers } = position;
  const table = `${columns.join("|")}|${foundations}`;
  return showsEveryCard(rules)
    ? table
    : `${table}|${waste}|${stock}|${limitOf(rules) && turnOvers}`;
}
