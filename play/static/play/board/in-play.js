// What the piles show and play: the page's game, unless a review or a task has borrowed them.

/** @import { Move } from "../engine/moves.js" */
import { game } from "./page-game.js";

/** Null while the cards are only to be looked at. @type {{play(move: Move): string | null, undo(): void} | null} */
export let inPlay = game;

/** The borrower draws its own positions, and lends the piles back to the game. @param {typeof inPlay} borrower */
export const lend = (borrower) => (inPlay = borrower);
