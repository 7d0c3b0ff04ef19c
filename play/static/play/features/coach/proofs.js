// What the server has proved of the game in play. While the player keeps to a winning line it is
// not asked again, because a fresh line at each move could lead in circles.

import { play } from "../../engine/moves.js";
/** @import { Move } from "../../engine/moves.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Moment } from "../review/moment.js" */
import { positionKey } from "../../engine/position.js";
import { asQuery, upTo } from "../../engine/record.js";

/**
 * A position is named by the number of moves that led to it.
 * @typedef {object} Hindsight
 * @property {number | null} last_winnable
 * @property {number | null} first_lost
 * @property {string} moves A win from `last_winnable`.
 * @property {Moment} [moment] What the review says of the move that lost the game.
 */

export class Proofs {
  /** The next move from each position of the winning line. @type {Map<string, Move>} */
  line = new Map();
  /** @type {{opening: string, hindsight: Hindsight} | undefined} */
  lastLoss;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** Undefined off the winning line. */
  get nextMove() {
    return this.line.get(positionKey(this.game.position));
  }

  /** Undefined unless the game has gone through a position known to be lost. */
  get loss() {
    const { opening, hindsight } = this.lastLoss ?? {};
    return opening === this.#opening(hindsight?.first_lost ?? 0) ? hindsight : undefined;
  }

  /** Whether the server could add nothing to what is known of this position. */
  get isSettled() {
    const { loss } = this;
    return loss ? loss.first_lost === (loss.last_winnable ?? -1) + 1 : !!this.nextMove;
  }

  /** @param {Hindsight} hindsight Of the game as it now stands. */
  add(hindsight) {
    const { first_lost: lost, last_winnable: winnable, moves } = hindsight;
    if (lost !== null) this.lastLoss = { opening: this.#opening(lost), hindsight };
    if (winnable === null) return;
    let position = this.game.line[winnable];
    // A position keeps the move it already had, so a new line ends where it meets an old one.
    for (const move of moves.split(" ")) {
      if (!move || this.line.has(positionKey(position))) return;
      this.line.set(positionKey(position), move);
      position = play(position, move);
    }
  }

  /** Names the game's first moves. @param {number} count */
  #opening(count) {
    return asQuery(upTo(this.game.save.record, count));
  }
}
