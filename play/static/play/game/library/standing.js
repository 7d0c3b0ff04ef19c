// Whose game it is, and whether it has ended. Every count, record and report follows from these.

/** @import { Leaving, Save } from "./saves.js" */

/**
 * - `own`: the player's, from the deal on. Undo, restart and hints are ordinary play.
 * - `continued`: it came with moves in its link, so someone else may have played most of it.
 * - `coached`: the coach, who sees every card, was asked.
 * - `played`: the coach played it out.
 * - `watched`: it was opened only to be shown.
 * @typedef {"own" | "continued" | "coached" | "played" | "watched"} Standing
 */
/** A save on a board, or with `left` on the shelf. @typedef {Save & {left?: Leaving}} Kept */

/** From least to most. @type {Save["coached"][]} */
export const COACHING = [false, true, "played", "watched"];

/** @param {{coached: Save["coached"], kind: string, given?: number}} game A save or a result. @returns {Standing} */
export function standingOf({ coached, kind, given }) {
  if (coached === "played" || coached === "watched") return coached;
  if (given || kind === "continued") return "continued";
  return coached ? "coached" : "own";
}

/** Only these make streaks, bests and days won. @param {Parameters<typeof standingOf>[0]} game */
export const isOwn = (game) => standingOf(game) === "own";

/** @param {Save} game */
export const isCoachsGame = (game) => ["played", "watched"].includes(standingOf(game));

/**
 * A win is for good. A loss lasts only until the game is brought back.
 * @param {Kept} game @returns {"won" | "lost" | null} Null while it is open, or if nobody played it.
 */
export function endingOf(game) {
  if (!game.started || isCoachsGame(game)) return null;
  if (game.won) return "won";
  return game.left === "gave-up" ? "lost" : null;
}

/** Whether New Game would end it as a loss. @param {Save} game */
export const wouldBeLoss = (game) => endingOf({ ...game, left: "gave-up" }) === "lost";
