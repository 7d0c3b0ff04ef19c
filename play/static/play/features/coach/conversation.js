// What the coach says and offers. It claims only what the server proved.

import { deed, instruction } from "../../engine/advice.js";
import { DRAW } from "../../engine/moves.js";
/** @import { Board } from "../../board/controls.js" */
/** @import { Change } from "../../game/game.js" */
/** @import { Peek } from "../../game/library/standing.js" */
/** @import { Moment } from "../review/moment.js" */
/** @import { Advice } from "./adviser.js" */
/** @import { Offer, Panel } from "../../board/panel.js" */
import { isWon } from "../../engine/position.js";
import { notePeek, peekCost } from "../../game/library/peeks.js";
import { gettext } from "../../lib/built.js";
import { momentWords } from "../review/moment.js";
import { Adviser } from "./adviser.js";
import { reviewOffer, verdictOffer } from "./cost.js";
import { consult, withSight } from "./questions.js";

const MOVE_MS = 420;
const DRAW_MS = 240;

export class Coach {
  /** The next move of a play-out. */
  timer = 0;

  /** @param {Board} board @param {Panel} panel */
  constructor(board, panel) {
    this.board = board;
    this.panel = panel;
    this.adviser = new Adviser(board.game, `${board.playUrl}coach/`);
    board.game.onChange((change) => this.#follow(change));
  }

  /** @param {() => void} onWinnable */
  async ask(onWinnable = () => this.#sayYes()) {
    const { board, panel, adviser } = this;
    board.view.clearNote();
    if (isWon(board.game.position)) return board.view.say(gettext("You have already won."));
    if (!adviser.isSettled) {
      const waiting = gettext("The coach is looking at every card, even those face down…");
      if (!(await consult(panel, waiting, () => adviser.ask()))) return;
    }
    this.#notePeek("verdict");
    const loss = adviser.knownLoss;
    if (adviser.nextMove) onWinnable();
    else if (loss) this.#sayNo(loss);
    else this.#sayUnknown();
  }

  playOut() {
    this.#notePeek("winning moves");
    this.panel.show("playing", withSight(true, gettext("The coach is playing the win out.")), [
      gettext("Stop"),
      () => this.#showMove(),
    ]);
    this.#later(this.adviser.nextMove === DRAW ? DRAW_MS : MOVE_MS, () => {
      if (document.hidden || document.querySelector("dialog[open]")) this.playOut();
      else this.#playMove(true);
    });
  }

  /** Whatever the coach said was about the position that has now gone. @param {Change} change */
  #follow(change) {
    const { topic } = this.panel;
    if (!["thinking", "excuse", "verdict", "guiding", "playing"].includes(topic)) return;
    const moved = change === "play" || change === "undo" || change === "redo";
    if (!moved || !["guiding", "playing"].includes(topic) || isWon(this.board.game.position))
      this.panel.close();
    else if (topic === "playing" && change === "play" && this.adviser.nextMove) this.playOut();
    else this.#showMove();
  }

  /** @param {Peek} peek */
  #notePeek(peek) {
    notePeek(peek, this.board.game.save.record, this.board.game);
  }

  /** @returns {Offer[]} */
  #winningOffers() {
    const cost = peekCost("winning moves", this.board.game.save.record);
    return [
      [gettext("Show the next move"), () => this.#showMove(), cost],
      [gettext("Play it out"), () => this.playOut(), cost],
    ];
  }

  #sayYes() {
    this.panel.show(
      "verdict",
      gettext("Yes, you can still win. The coach sees the face-down cards too."),
      ...this.#winningOffers(),
      [gettext("Best move without peeking"), () => this.board.act("best-move")],
    );
  }

  #sayUnknown() {
    const words = gettext(
      "The coach couldn't tell in time, even seeing the face-down cards. That doesn't mean you have lost: play on, and ask again.",
    );
    this.panel.show("verdict", words, [
      gettext("Best move without peeking"),
      () => this.board.act("best-move"),
    ]);
  }

  /** @param {Advice} advice */
  #sayNo({ last_winnable: won, first_lost: lost, moment }) {
    /** @type {Offer} */
    const newGame = [gettext("New Game"), () => this.board.act("new")];
    const review = reviewOffer(this.board);
    const no = gettext("No. The coach sees every card, even face down, and no way wins.");
    if (!lost) {
      const never = gettext("This deal never could be won: no move of yours lost it.");
      this.panel.show("verdict", `${no} ${never}`, newGame, review);
    } else if (won === null) {
      const unsure = gettext(
        "The game was lost by move %(lost)s. The coach couldn't tell in time whether it could be won before that.",
        { lost },
      );
      const restart = () => this.board.act("restart");
      this.panel.show("verdict", `${no} ${unsure}`, [gettext("Restart"), restart], newGame);
    } else {
      const then = won
        ? gettext("You could still win after move %(won)s.", { won })
        : gettext("You could win at the start.");
      const back = () => this.#takeBack(won, lost, moment);
      this.panel.show("verdict", `${no} ${then}`, [gettext("Take me back"), back], review, newGame);
    }
  }

  /** @param {number} won @param {number} lost @param {Moment} [moment] */
  #takeBack(won, lost, moment) {
    const { game } = this.board;
    const culprit = game.moves[won];
    this.panel.topic = "rewinding"; // keeps the panel open, and the focus in it, through the undo
    game.rewind(won);
    if (game.moves.length !== won) return this.panel.close(); // another tab changed the game
    const proved = lost === won + 1;
    if (proved) this.board.view.mark(culprit, true);
    const cause = proved
      ? gettext(
          "No win was left after move %(number)s, %(move)s. That alone doesn't make it a mistake.",
          {
            number: lost,
            move: deed(game.position, culprit),
          },
        )
      : gettext(
          "One of moves %(first)s to %(last)s lost the game; the coach couldn't tell which in time.",
          { first: won + 1, last: lost },
        );
    this.panel.show(
      "verdict",
      withSight(
        true,
        moment ? momentWords(moment) : cause,
        ` ${gettext("From here you can still win.")}`,
      ),
      ...this.#winningOffers(),
    );
  }

  #showMove() {
    const move = this.adviser.nextMove;
    if (move) {
      this.#notePeek("winning moves");
      this.board.view.mark(move);
      this.panel.show(
        "guiding",
        withSight(true, instruction(this.board.game.position, move)),
        [gettext("Play this move"), () => this.#playMove()],
        [gettext("Play it out"), () => this.playOut()],
      );
    } else {
      const again = verdictOffer(this.board, gettext("Can I still win?"));
      this.panel.show("guiding", gettext("You have left the coach's line."), again);
    }
  }

  #playMove(byCoach = false) {
    const move = this.panel.topic && this.adviser.nextMove;
    if (!move || this.board.game.play(move, byCoach)) this.panel.close();
  }

  /** Act after a while, unless the talk has moved on. @param {number} ms @param {() => unknown} action */
  #later(ms, action) {
    const { topic } = this.panel;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => topic === this.panel.topic && action(), ms);
  }
}
