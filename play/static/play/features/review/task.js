// A position to play as far as the next new card, and the verdict on that play: a retry or a puzzle.
// It borrows the piles and the panel, and touches neither the game in play nor storage.

/** @import { Board } from "../../board/controls.js" */
/** @import { Offer } from "../../board/panel.js" */
/** @import { Move } from "../../engine/moves.js" */
/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Moment } from "./moment.js" */
import { DRAW, play, refusal } from "../../engine/moves.js";
import { isWon, knowsStock } from "../../engine/position.js";
import { positions, upTo } from "../../engine/record.js";
import { describeMove } from "../../engine/words.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { askCoach } from "../coach/ask.js";
import { showLine } from "./best-line.js";
import { causePicture, causeWords, chanceBars } from "./moment.js";
import { stockPicture } from "./packets.js";

/**
 * @typedef {object} Attempt The server's answer.
 * @property {"passed" | "failed" | "unfinished"} verdict
 * @property {string} summary
 * @property {number} chance
 * @property {number} best_chance
 * @property {string} best Empty if the expert sees no way.
 * @property {string} best_in_words
 * @property {Moment} [moment] The move to blame, if it failed.
 */
/**
 * @typedef {object} Setup
 * @property {GameRecord} record The task begins where it ends.
 * @property {string} [intro]
 * @property {(attempt: Attempt) => void} [onVerdict] Giving up is `unfinished`, or else `failed`.
 * @property {(attempt: Attempt | null, moves: Move[]) => Offer[]} offers More buttons, before a verdict (null) and after.
 */

export class Task {
  /** @type {Move[]} */
  moves = [];
  /** Its picture changes at every move, which a screen reader need not hear. */
  stock = h("div", { "aria-live": "off" });

  /** @param {Pick<Board, "view" | "playUrl">} board @param {Setup} setup */
  constructor(board, setup) {
    this.board = board;
    this.setup = setup;
    this.line = positions(setup.record);
    this.given = this.line.length - 1;
  }

  get position() {
    return this.line[this.line.length - 1];
  }

  /** Begin, or begin again. */
  start(takesFocus = true) {
    this.#keep(0);
    if (takesFocus) this.board.view.focus();
  }

  undo() {
    if (this.moves.pop()) this.board.view.announce(gettext("Move undone."));
    this.#keep(this.moves.length);
  }

  /** @param {Move} move @returns {string | null} Why it was refused, if it was. */
  play(move) {
    const [{ view }, before] = [this.board, this.position];
    const reason = refusal(before, move);
    if (reason) return reason;
    const after = play(before, move);
    this.line.push(after);
    this.moves.push(move);
    view.show(after, "play", move);
    view.announce(describeMove(before, move, after));
    const isNew = move === DRAW ? !knowsStock(before) : `${after.hidden}` !== `${before.hidden}`;
    if (isNew || isWon(after)) this.#judge();
    else this.stock.replaceChildren(stockPicture(after));
    return null;
  }

  /** Keep the player's first `count` moves, and wait for the next. @param {number} count */
  #keep(count) {
    const { view } = this.board;
    const { intro = "", offers } = this.setup;
    this.moves.length = count;
    this.line.length = this.given + count + 1;
    view.lend(this);
    view.show(this.position, "undo");
    const goal = h("b", {}, gettext("Find the best way to the next new card."));
    this.stock.replaceChildren(stockPicture(this.position));
    view.panel.show(
      "task",
      h("div", {}, h("p", {}, goal, ` ${intro}`), this.stock),
      [gettext("Undo"), () => this.undo()],
      [gettext("I'm stuck"), () => this.#judge()],
      ...offers(null, this.moves),
    );
  }

  async #judge() {
    const { record, onVerdict } = this.setup;
    this.board.view.lend(null);
    const attempt = await askCoach(this.board, {
      path: `attempt/?start=${this.given}`,
      record: upTo(record, this.given, this.moves),
      subject: "review",
      waiting: gettext("The coach is weighing your choices…"),
      otherwise: [[gettext("Undo"), () => this.undo()], ...this.setup.offers(null, this.moves)],
    });
    if (!attempt) return;
    onVerdict?.(attempt);
    if (attempt.verdict === "unfinished") this.#showBest(attempt);
    else this.#showVerdict(attempt);
  }

  /** @param {Attempt} attempt */
  #showVerdict(attempt) {
    const { verdict, summary, best_chance: best, chance, moment } = attempt;
    const words = h(
      "div",
      {},
      h("p", {}, h("b", { className: verdict }, summary), " ", moment && causeWords(moment)),
      moment && causePicture(moment, this.line[moment.move - 1]),
      chanceBars(best, chance),
    );
    /** @type {Offer[]} */
    const offers = [[gettext("Best line"), () => this.#showBest(attempt)]];
    if (verdict !== "passed") offers.unshift([gettext("Try again"), () => this.start()]);
    const onward = this.setup.offers(attempt, this.moves);
    const all = verdict === "passed" ? [...onward, ...offers] : [...offers, ...onward];
    this.board.view.panel.show("review", words, ...all);
    this.board.view.panel.focus();
  }

  /** @param {Attempt} attempt */
  #showBest(attempt) {
    const { view } = this.board;
    const { best, best_in_words: words } = attempt;
    const offers = this.setup.offers(attempt, best ? best.split(" ") : []);
    const none = gettext("By the cards you have seen, the coach finds no way to get further.");
    if (best) showLine(view, this.line[this.given], best, words, offers);
    else view.panel.show("review", none, ...offers);
  }
}
