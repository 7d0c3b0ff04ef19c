// A record is a whole game. Only the server reads sloppy typing; here it must be exact.

/** @import { Position } from "./position.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Move } from "./moves.js" */
import { DECK } from "./cards.js";
import { MAX_DEAL, shuffled } from "./deal.js";
import { play } from "./moves.js";
import { dealt } from "./position.js";
import { areValid, rulesOf } from "./rules.js";

/** @typedef {Rules & {deal?: number, deck?: string, moves: string}} GameRecord */

export const MAX_MOVES = 20000;

/** @param {GameRecord} record @returns {Move[]} */
export const movesOf = (record) => (record.moves === "" ? [] : record.moves.split(" "));

/** The same game, cut short. @param {GameRecord} record @param {number} kept @param {Move[]} [then] Played after those. */
export const upTo = (record, kept, then = []) => ({
  ...record,
  moves: [...movesOf(record).slice(0, kept), ...then].join(" "),
});

/**
 * The deal, then the position after each move. Throws if anything in the record is wrong.
 * @param {GameRecord} record
 * @returns {Position[]}
 */
export function positions(record) {
  const { deal = 0, deck } = record;
  const cards = deck === undefined ? shuffled(deal) : deck.split(" ");
  const moves = movesOf(record);
  const valid =
    (deck === undefined ? Number.isInteger(deal) && deal > 0 && deal <= MAX_DEAL : deal === 0) &&
    cards.length === 52 &&
    DECK.every((card) => cards.includes(card)) &&
    areValid(record) &&
    moves.length <= MAX_MOVES &&
    moves.every((move) => /^(d|[2-9ATJQK][SCHD]-[1-7f])$/.test(move));
  if (!valid) throw new Error("unreadable");
  const line = [dealt(cards, rulesOf(record))];
  for (const move of moves) line.push(play(line[line.length - 1], move));
  return line;
}

/**
 * The record among the fields of a link or a puzzle. It doesn't check them.
 * @param {Parameters<typeof rulesOf>[0] & {deal?: number | string, deck?: string, moves?: string}} fields
 * @returns {GameRecord}
 */
export function recordOf({ deal, deck, moves = "", ...rules }) {
  return { ...(deck ? { deck } : { deal: Number(deal) }), ...rulesOf(rules), moves };
}

/** The query of a link to this game. @param {GameRecord} record */
export function asQuery({ deal, deck, moves, ...rules }) {
  const fields = { ...(deal ? { deal } : { deck }), ...rulesOf(rules), ...(moves && { moves }) };
  return `${new URLSearchParams(/** @type {{}} */ (fields))}`;
}
