// What reviews found and how puzzles went, stored under `training`.

/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Game } from "../game.js" */
import { asQuery, positions } from "../../engine/record.js";
import { keptGames } from "./counting.js";
import { dealKey } from "./revealed.js";
import { isWatched } from "./standing.js";
import { ensure, readStored, readText, writeStored } from "./storage.js";

/** A move that cost chances. @typedef {{move: number, kind: string, topic?: string}} Fault */
/** `cost` is in points. @typedef {{at: number, record: GameRecord, cost: number, faults: Fault[]}} Reviewed */
/** The first verdict on a puzzle, on the last day that it was tried. @typedef {{id: string, at: number, solved: boolean}} Try */
/** Oldest first. @typedef {{reviews: Reviewed[], tries: Try[]}} Training */

export const TRAINING_KEY = "training";
/** @type {Training} */
export const NO_TRAINING = { reviews: [], tries: [] };
const MOST_REVIEWS = 100;

/** Checking replays every game, so it is done again only when the stored text changes. */
let known = { text: /** @type {string | null} */ (null), training: NO_TRAINING };

/** Throws if it is damaged or newer. @param {Training & {v: number}} stored @returns {Training} */
export function openTraining({ v, reviews, tries }) {
  /** @param {number} at */
  const isTime = (at) => new Date(at).getTime() === at;
  ensure(v === 1);
  for (const { at, record, cost, faults } of reviews) {
    const { length } = positions(record);
    ensure(isTime(at) && Number.isInteger(cost) && cost >= 0);
    ensure(faults.every(({ move }) => Number.isInteger(move) && move > 0 && move < length));
  }
  ensure(tries.every(({ id, at, solved }) => id === `${id}` && isTime(at) && solved === !!solved));
  return { reviews, tries };
}

/**
 * A deal counts once. Its first review stands, unless a later one is of the same moves and more.
 * @param {Partial<Training>} [more] To merge in. @returns {Training}
 */
export function readTraining({ reviews = [], tries = [] } = {}) {
  const text = readText(TRAINING_KEY);
  if (text !== known.text) {
    known = { text, training: readStored(TRAINING_KEY, openTraining) ?? NO_TRAINING };
  }
  const stored = known.training;
  /** @type {Map<string, Reviewed>} */
  const byDeal = new Map();
  for (const review of [...stored.reviews, ...reviews].sort((a, b) => a.at - b.at)) {
    const deal = dealKey(review.record);
    const { at, record } = byDeal.get(deal) ?? review;
    if (review.record.moves.startsWith(record.moves)) byDeal.set(deal, { ...review, at });
  }
  const allTries = [...stored.tries, ...tries].sort((a, b) => a.at - b.at);
  const byPuzzle = new Map(allTries.map((tried) => [tried.id, tried]));
  return { reviews: [...byDeal.values()].slice(-MOST_REVIEWS), tries: [...byPuzzle.values()] };
}

/**
 * A game that the coach moved in says nothing of the player. One with a limit on passes has no cost.
 * @param {GameRecord} record @param {{cost?: number, moments: Fault[]}} findings @param {Game} game
 */
export function noteReview(record, { cost, moments }, game) {
  const byCoach = keptGames(game.save).filter((kept) => kept.coachMove || isWatched(kept));
  if (cost === undefined || byCoach.some((kept) => asQuery(kept.record) === asQuery(record)))
    return;
  const faults = moments
    .filter(({ kind }) => kind === "mistake" || kind === "slip")
    .map(({ move, kind, topic }) => ({ move, kind, topic }));
  const review = { at: Date.now(), record, cost: Math.round(100 * cost), faults };
  writeStored(TRAINING_KEY, readTraining({ reviews: [review] }));
}

/** By the player's own calendar. @param {Try} tried */
export const isToday = ({ at }) => new Date(at).toDateString() === new Date().toDateString();

/** A second try on the same day changes nothing. @param {string} id @param {boolean} solved @returns {boolean} False if storage failed. */
export const noteTry = (id, solved) =>
  readTraining().tries.some((tried) => tried.id === id && isToday(tried)) ||
  writeStored(TRAINING_KEY, readTraining({ tries: [{ id, at: Date.now(), solved }] }));
