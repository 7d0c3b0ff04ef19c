// What a review says at each point of its game. The end of the game has the summary.

import { movesOf, positions, upTo } from "../../engine/record.js";
/** @import { Board } from "../../board/controls.js" */
/** @import { Offer } from "../../board/panel.js" */
/** @import { Move } from "../../engine/moves.js" */
/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Moment } from "./moment.js" */
import { moveName } from "../../engine/words.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { puzzlesUrl } from "../puzzles/topics.js";
import { showLine } from "./best-line.js";
import { chanceAt, chanceGraph } from "./graph.js";
import { causePicture, chanceBars, momentWords, percent } from "./moment.js";
import { Task } from "./task.js";

/**
 * The server's answer. A position is named by the number of moves played.
 * @typedef {object} Findings
 * @property {string} outcome
 * @property {string} summary
 * @property {Moment[]} moments
 * @property {number | null} last_winnable
 * @property {number | null} first_lost
 * @property {[played: number, chance: number][]} [chances] None with a limit on passes.
 * @property {[move: number, cost: number][]} [costs]
 * @property {number} [cost]
 */
/** @typedef {{remember: (played: number) => void, playOn: (kept: number, moves: Move[]) => void}} Ways */

export class ReviewPages {
  /** @param {Board} board @param {GameRecord} record @param {Findings} findings @param {Ways} ways */
  constructor(board, record, findings, ways) {
    this.board = board;
    this.record = record;
    this.findings = findings;
    this.ways = ways;
    this.moves = movesOf(record);
    this.line = positions(record);
    this.graph = chanceGraph(findings, this.moves.length, (played) => this.show(played));
  }

  /** The position after `played` moves, with the next one marked. */
  show(played = this.moves.length) {
    const { view } = this.board;
    const { moments } = this.findings;
    const [move, moment] = [this.moves[played], moments.find(({ move }) => move === played + 1)];
    view.lend(null);
    view.show(this.line[played], "resume");
    const where = move ? gettext("Move %(move)s", { move: played + 1 }) : gettext("Summary");
    this.graph.point(played, where);
    if (move) view.mark(move, !!moment);
    // Not at every point: browsers refuse to change the history as often as a finger moves.
    if (moment || !move) this.ways.remember(played);
    if (!move) this.#showSummary();
    else if (moment) this.#showMoment(moment);
    else this.#showMove(played);
  }

  /** @param {Node} words @param {Offer[]} offers */
  #say(words, ...offers) {
    this.board.view.panel.show("review", words, ...offers);
  }

  #showSummary() {
    const { summary, outcome, moments, first_lost: lost } = this.findings;
    const moves = !moments[0] && lost ? [lost] : moments.map(({ move }) => move);
    const offers = moves.map((move) => this.#offerOf(move));
    if (outcome === "still_open") offers.push(this.#playOnOffer(this.moves.length));
    const href = puzzlesUrl(this.board.playUrl, "level=0");
    const hasMistakes = moments.some(({ kind }) => kind === "mistake");
    const practise = hasMistakes && h("a", { href }, gettext("Practise your mistakes"));
    this.#say(h("p", {}, `${summary} `, practise), ...offers);
  }

  /** @param {Moment} moment */
  #showMoment(moment) {
    const { kind, better, instead = "", before = 0, after = 0 } = moment;
    const played = moment.move - 1;
    const position = this.line[played];
    const fatal = ["mistake", "slip"].includes(kind) && this.#fatalWords(played);
    const words = h("div", {}, h("p", {}, momentWords(moment, fatal || "")));
    const next = this.#nextOffer(played);
    if (!better) return this.#say(words, next, this.#playOnOffer(played));
    words.append(causePicture(moment, position) ?? "", chanceBars(before, after));
    const retry = this.#retryOffer(played);
    const showBetter = () => showLine(this.board.view, position, better, instead, [retry, next]);
    this.#say(words, retry, [gettext("Best line"), showBetter], next);
  }

  /** @param {number} played */
  #showMove(played) {
    const { chances = [], costs } = this.findings;
    const number = played + 1;
    const move = moveName(this.line[played], this.moves[played]);
    const title = h("b", {}, gettext("Move %(number)s: %(move)s.", { number, move }));
    const cost = new Map(costs).get(number) ?? 0;
    const left = percent(chanceAt(chances, played) - cost);
    const after = percent(chanceAt(chances, number));
    const sentences = [
      cost && gettext("It lowered the chance to %(chance)s.", { chance: left }),
      left !== after && gettext("The new card made the chance %(chance)s.", { chance: after }),
      this.#fatalWords(played),
    ];
    const words = h("p", {}, title, ` ${sentences.filter(Boolean).join(" ")}`);
    const offers = [this.#nextOffer(played), this.#playOnOffer(played)];
    this.#say(words, ...(cost ? [this.#retryOffer(played), ...offers] : offers));
  }

  /** Empty unless the next move was proved to lose the game. @param {number} played */
  #fatalWords(played) {
    const { last_winnable: won, first_lost: lost } = this.findings;
    return won === played && lost === played + 1 ? gettext("No win was left after this move.") : "";
  }

  /** @param {number} played @returns {Offer} */
  #retryOffer(played) {
    return [gettext("Try it yourself"), () => this.#retry(played)];
  }

  /** @param {number} played */
  #retry(played) {
    this.graph.element.hidden = true;
    new Task(this.board, {
      record: upTo(this.record, played),
      intro: this.#lostWords(played, []),
      offers: (attempt, moves) =>
        attempt
          ? [this.#nextOffer(played), this.#playOnOffer(played, moves)]
          : [[gettext("Back"), () => this.show(played)]],
    }).start();
  }

  /** @param {number} move @returns {Offer} */
  #offerOf(move) {
    return [gettext("Move %(move)s", { move }), () => this.show(move - 1)];
  }

  /** The next moment, or else the summary. @param {number} played @returns {Offer} */
  #nextOffer(played) {
    const next = this.findings.moments.find(({ move }) => move > played + 1);
    return next ? this.#offerOf(next.move) : [gettext("Summary"), () => this.show()];
  }

  /** @param {number} kept @param {Move[]} [moves] Played after those. @returns {Offer} */
  #playOnOffer(kept, moves = []) {
    return [gettext("Play on"), () => this.ways.playOn(kept, moves), this.#lostWords(kept, moves)];
  }

  /** Empty unless these moves pass the position that was proved lost. @param {number} kept @param {Move[]} moves */
  #lostWords(kept, moves) {
    const lost = this.findings.first_lost;
    const line = [...this.moves.slice(0, kept), ...moves];
    const isLost = lost !== null && `${line.slice(0, lost)}` === `${this.moves.slice(0, lost)}`;
    return isLost ? gettext("As the hidden cards really lie, the deal is already lost here.") : "";
  }
}
