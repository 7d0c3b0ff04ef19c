// Whose game it is, whether it has ended, and what help costs. Every count, best and report
// follows from these. Undo, restart and help that uses only seen cards are ordinary play.

import { dealKey, isRevealed } from "./revealed.js";
/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Result } from "./results.js" */
/** @import { Leaving, Save } from "./saves.js" */
import { wholeRecord } from "./saves.js";
import { isUnfinished } from "./shelf.js";

/**
 * - `own`: the player's, from the deal on.
 * - `continued`: it came with moves in its link, so someone else may have played most of it.
 * - `coached`: a win after a peek.
 * @typedef {"own" | "continued" | "coached"} Standing
 */
/**
 * Help that sees hidden cards. The `verdict` is the answer to “Can I win?”, with its rewind.
 * @typedef {"verdict" | "review" | "winning moves"} Peek
 */
/** A save on a board, or with `left` on the shelf. @typedef {Save & {left?: Leaving}} Kept */

/** The values of `coached`, from least help to most. The two strings are from earlier releases. @type {Save["coached"][]} */
export const COACHING = [false, true, "played", "watched"];
const PROMISED_WINNABLE = ["winnable", "easy", "hard", "daily"];

/** @param {Result} result @returns {Standing} */
export function standingOf({ coached, kind }) {
  if (kind === "continued") return "continued";
  return coached ? "coached" : "own";
}

/** Only these make streaks, bests and days won. @param {Result} result */
export const isOwn = (result) => standingOf(result) === "own";

/** Whether a win of this game is set apart. A loss never is. @param {Save} game */
export const isCoached = (game) => !!game.coached || isRevealed(game.record);

/** Whether it began part-way, from a link. A retry does too, but with the player's own moves. @param {Save} game */
export const isContinued = (game) => game.given > 0 && game.kind !== "retry";

/** Whether only the coach has moved in it. @param {Save} game */
export const isWatched = ({ started, coached, coachMove }) =>
  typeof coached === "string" || (!started && !!coachMove);

/** Whether the coach's moves win it, even if some are now undone. @param {Save} game */
export function isCoachsWin(game) {
  if (!game.coachMove) return typeof game.coached === "string" && game.won > 0;
  return !isUnfinished({ ...game, record: wholeRecord(game), redo: "" });
}

/**
 * A win is for good. A loss lasts only until the game is brought back. A retry is no second loss.
 * @param {Kept} game @returns {"won" | "lost" | null} Null while it is open, or if the player never moved.
 */
export function endingOf(game) {
  if (!game.started || isWatched(game)) return null;
  if (game.won) return "won";
  return game.left === "gave-up" && game.kind !== "retry" && !isCoachsWin(game) ? "lost" : null;
}

/** Whether New Game would end it as a loss. @param {Save} game */
export const wouldBeLoss = (game) => endingOf({ ...game, left: "gave-up" }) === "lost";

/**
 * The games that a peek at a record makes coached: those on its deal that can still be won.
 * @param {Peek} peek @param {GameRecord} record @param {Kept[]} games The board's own first.
 */
export function spoiledBy(peek, record, games) {
  if (peek === "verdict" && !record.moves && PROMISED_WINNABLE.includes(games[0].kind)) return [];
  const key = dealKey(record);
  return games.filter((game) => !game.won && !game.coached && dealKey(game.record) === key);
}
