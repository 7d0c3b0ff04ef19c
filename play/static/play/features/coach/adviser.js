// Asks the server, and remembers what it proved. While the player keeps to a winning line it is
// not asked again, because a fresh line at each move could lead in circles.

/** @import { Position } from "../../engine/position.js" */
/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Move } from "../../engine/moves.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Moment } from "../review/moment.js" */
/** @import { Excuse } from "./questions.js" */
import { play } from "../../engine/moves.js";
import { essentials } from "../../engine/position.js";
import { asQuery } from "../../engine/record.js";
import { post } from "./questions.js";

/**
 * A position is named by the number of moves that led to it.
 * @typedef {object} Advice
 * @property {"winnable" | "unwinnable" | "unknown"} verdict
 * @property {number | null} last_winnable
 * @property {number | null} first_lost
 * @property {string} moves A win from `last_winnable`.
 * @property {Moment} [moment] What the review says of the move that lost the game.
 */

/** @param {Position} position */
export const layoutKey = (position) => JSON.stringify(essentials(position));

/** @param {GameRecord} record @param {Move[]} moves */
const openingKey = (record, moves) => asQuery({ ...record, moves: moves.join(" ") });

export class Adviser {
  /** The next move from each position of the winning line. @type {Map<string, Move>} */
  line = new Map();
  /** @type {{opening: string, advice: Advice} | undefined} */
  loss;

  /** @param {Game} game @param {string} url */
  constructor(game, url) {
    this.game = game;
    this.url = url;
  }

  /** The line's move from the game's position, if that is on the line. */
  get nextMove() {
    return this.line.get(layoutKey(this.game.position));
  }

  /** The advice for a game that has gone through a position known to be lost. */
  get knownLoss() {
    const { save, moves } = this.game;
    const opening = openingKey(save.record, moves.slice(0, this.loss?.advice.first_lost ?? 0));
    return opening === this.loss?.opening ? this.loss.advice : undefined;
  }

  /** Whether the server could add nothing to what is known of this position. */
  get isSettled() {
    const loss = this.knownLoss;
    return loss ? loss.first_lost === (loss.last_winnable ?? -1) + 1 : !!this.nextMove;
  }

  /** @returns {Promise<Advice | Excuse>} */
  async ask() {
    const [{ record }, moves, positions] = [
      this.game.save,
      [...this.game.moves],
      [...this.game.line],
    ];
    /** @type {Advice | Excuse} */
    const answer = await post(this.url, record);
    if ("error" in answer) return answer;
    if (answer.first_lost !== null)
      this.loss = {
        opening: openingKey(record, moves.slice(0, answer.first_lost)),
        advice: answer,
      };
    if (answer.last_winnable !== null) this.#learn(positions[answer.last_winnable], answer.moves);
    return answer;
  }

  /** A position keeps the move it already had, so a new line ends where it meets an old one. @param {Position} start @param {string} moves */
  #learn(start, moves) {
    let position = start;
    for (const move of moves.split(" ")) {
      if (!move || this.line.has(layoutKey(position))) return;
      this.line.set(layoutKey(position), move);
      position = play(position, move);
    }
  }
}
