// The review of any game: one sentence, then its moments on the board. No save is changed by it
// until the player tries again, except that it is noted as a peek.

import { DRAW, play } from "../../engine/moves.js";
/** @import { Board } from "../../board/controls.js" */
/** @import { Position } from "../../engine/position.js" */
/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Offer, Panel } from "../../board/panel.js" */
/** @import { Moment } from "./moment.js" */
import { isWon } from "../../engine/position.js";
import { movesOf, positions } from "../../engine/record.js";
import { notePeek, peekCost } from "../../game/library/peeks.js";
import { isWatched } from "../../game/library/standing.js";
import { gettext } from "../../lib/built.js";
import { button, h } from "../../lib/dom.js";
import { costNote } from "../coach/cost.js";
import { consult, post, withSight } from "../coach/questions.js";
import { closeDialogs } from "../ui/dialog.js";
import { momentWords } from "./moment.js";
import { arriveToRetry, retry } from "./retry.js";

/** @typedef {{outcome: string, summary: string, moments: Moment[]}} Answer */

/** A game given up sooner has nothing to look back on. */
const FEWEST_MOVES = 10;

/** @type {{board: Board, panel: Panel}} */
let installed;

/** @param {Board} board @param {Panel} panel */
export function installReview(board, panel) {
  const { game, view } = board;
  installed = { board, panel };
  arriveToRetry(game);
  game.onChange((change) => {
    if (panel.topic === "review") panel.close();
    const { replaced } = game;
    if (change !== "deal" || !replaced || replaced.left === "set-aside") return;
    if (movesOf(replaced.record).length < FEWEST_MOVES || isWatched(replaced)) return;
    view.say(
      gettext("Your earlier game is kept."),
      button(gettext("Bring it back"), () => game.bringBack(replaced)),
      button(gettext("Review it"), () => openReview(replaced.record)),
      costNote(peekCost("review", replaced.record, game)),
    );
  });
}

/** Review a game of any mode, and close the dialog that offered it. @param {GameRecord} record */
export async function openReview(record) {
  const { board, panel } = installed;
  closeDialogs();
  board.view.clearNote();
  const bar = h("progress", { "aria-label": gettext("Review the game") });
  const waiting = h("span", {}, gettext("The coach is going through your moves…"), bar);
  /** @type {Answer | null} */
  const answer = await consult(panel, waiting, () =>
    post(`${board.playUrl}coach/review/`, record, (share) => (bar.value = share)),
  );
  if (!answer) return;
  notePeek("review", record, board.game);
  new Review(board, panel, record, answer).open();
}

class Review {
  /** @param {Board} board @param {Panel} panel @param {GameRecord} record @param {Answer} answer */
  constructor(board, panel, record, answer) {
    this.board = board;
    this.panel = panel;
    this.record = record;
    this.answer = answer;
    this.line = positions(record);
    this.gamePosition = board.game.position;
  }

  open() {
    const { outcome, summary, moments } = this.answer;
    const last = this.line.length - 1;
    /** @type {Offer[]} */
    const offers = [];
    const numbers = moments.map(({ move }) => move).join(", ");
    if (numbers) offers.push([gettext("Show me"), () => this.#showMoment(0)]);
    if (outcome === "still_open")
      offers.push([gettext("Play on from there"), () => this.#retry(last)]);
    const sawHidden = !isWon(this.line[last]);
    const listed = numbers && ` ${gettext("Moves to look at: %(numbers)s.", { numbers })}`;
    this.panel.show("review", withSight(sawHidden, h("b", {}, summary), listed), ...offers);
    this.panel.onLeave = () => this.#leave();
    this.panel.focus();
  }

  /** @param {number} index */
  #showMoment(index) {
    const moment = this.answer.moments[index];
    /** @type {Offer[]} */
    const more = moment.better ? [[gettext("Compare"), () => this.#showBetter(index, 0)]] : [];
    this.#say(index, momentWords(moment), more);
    this.#showOnBoard(this.line[moment.move - 1], moment.played, true);
  }

  /** The better line's card moves, one at a time. @param {number} index @param {number} step */
  #showBetter(index, step) {
    const { move, better = "", instead, comparison } = this.answer.moments[index];
    const moves = better.split(" ");
    let at = step;
    while (moves[at] === DRAW && moves[at + 1]) at++;
    /** @type {Offer} */
    const next = moves[at + 1]
      ? [gettext("Next step"), () => this.#showBetter(index, at + 1)]
      : [gettext("My move"), () => this.#showMoment(index)];
    this.#say(index, `${instead} ${comparison}`, [next], false);
    const position = moves
      .slice(0, at)
      .reduce((from, made) => play(from, made), this.line[move - 1]);
    this.#showOnBoard(position, moves[at], false);
  }

  /** @param {number} index @param {string | Node} words @param {Offer[]} more */
  #say(index, words, more, sawHidden = this.answer.moments[index].saw_hidden) {
    const { moments } = this.answer;
    const next = (index + 1) % moments.length;
    /** @type {Offer[]} */
    const offers = [
      [gettext("Try again from here"), () => this.#retry(moments[index].move - 1)],
      ...more,
    ];
    if (next !== index)
      offers.push([
        gettext("Move %(move)s", { move: moments[next].move }),
        () => this.#showMoment(next),
      ]);
    this.panel.show("review", withSight(sawHidden, words), ...offers);
  }

  /** @param {Position} position @param {string} move @param {boolean} played */
  #showOnBoard(position, move, played) {
    document.body.toggleAttribute("data-reviewing", true);
    this.board.view.switchControlsOff(true);
    this.board.view.show(position, "undo");
    this.board.view.mark(move, played);
  }

  #leave() {
    const { game, view } = this.board;
    // After a change to the game, the board has drawn itself.
    if (document.body.hasAttribute("data-reviewing") && game.position === this.gamePosition)
      view.show(game.position, "undo");
    document.body.removeAttribute("data-reviewing");
    view.switchControlsOff(false);
  }

  /** @param {number} kept */
  #retry(kept) {
    this.panel.close();
    retry(this.board, this.record, kept);
  }
}
