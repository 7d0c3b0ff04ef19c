// The last step of help, which sees every card. It claims only what the server proved.

import { DRAW } from "../../engine/moves.js";
import { isWon } from "../../engine/position.js";
/** @import { Board } from "../../board/controls.js" */
/** @import { Offer } from "../../board/panel.js" */
/** @import { Change, Game } from "../../game/game.js" */
/** @import { Moment } from "../review/moment.js" */
/** @import { Hindsight } from "./proofs.js" */
import { instruction, moveName } from "../../engine/words.js";
import { notePeek, peekCost } from "../../game/library/peeks.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { momentWords } from "../review/moment.js";
import { askCoach } from "./ask.js";
import { bestMoveOffers, canIWinOffer, reviewOffer } from "./offers.js";
import { Proofs } from "./proofs.js";

const MOVE_MS = 420;
const DRAW_MS = 240;

/** @param {Board} board @returns {() => Promise<void>} Asks “Can I win?”. */
export function installCanIWin(board) {
  const { game, view } = board;
  const { panel } = view;
  const proofs = new Proofs(game);

  async function ask(onWinnable = sayYes) {
    view.clearNote();
    view.clearMarks(); // a hint's move may not be a winning one
    if (!proofs.isSettled) {
      const hindsight = await askCoach(board, {
        path: "",
        record: game.save.record,
        subject: "answer",
        waiting: gettext("The coach is looking at every card, even those face down…"),
      });
      if (!hindsight) return;
      proofs.add(hindsight);
    }
    notePeek("verdict", game.save.record, game);
    if (proofs.nextMove) return onWinnable();
    if (proofs.loss) return sayNo(proofs.loss);
    const words = gettext(
      "The coach couldn't tell in time, even seeing the face-down cards. That doesn't mean you have lost: play on, and ask again.",
    );
    panel.show("answer", words, ...bestMoveOffers(game));
  }

  /** @param {string | Node} words */
  function sayYes(
    words = gettext("Yes, you can still win. The coach sees the face-down cards too."),
  ) {
    const cost = peekCost("winning moves", game.save.record);
    panel.show(
      "answer",
      words,
      [gettext("Show the next move"), showMove, cost],
      [gettext("Play it out"), playOut, cost],
    );
  }

  /** @param {Hindsight} hindsight */
  function sayNo({ last_winnable: won, first_lost: lost, moment }) {
    const no = gettext("No. The coach sees every card, even face down, and no way wins.");
    /** @type {Offer} */
    const newGame = [gettext("New Game"), () => board.act("new")];
    if (!lost) {
      const never = gettext("This deal never could be won: no move of yours lost it.");
      panel.show("answer", `${no} ${never}`, newGame, reviewOffer(game));
    } else if (won === null) {
      const unsure = gettext(
        "The game was lost by move %(lost)s. The coach couldn't tell in time whether it could be won before that.",
        { lost },
      );
      panel.show("answer", `${no} ${unsure}`, newGame, reviewOffer(game));
    } else {
      const then = won
        ? gettext("You could still win after move %(won)s.", { won })
        : gettext("You could win at the start.");
      const back = () => takeBack(won, lost, moment);
      panel.show("answer", `${no} ${then}`, [gettext("Take me back"), back], reviewOffer(game));
    }
  }

  /** @param {number} won @param {number} lost @param {Moment} [moment] */
  function takeBack(won, lost, moment) {
    const losing = game.moves[won];
    game.rewind(won);
    if (game.moves.length !== won) return; // another tab changed the game
    const proved = lost === won + 1;
    if (proved) view.mark(losing, true);
    const cause = proved
      ? gettext(
          "No win was left after move %(number)s, %(move)s. That alone doesn't make it a mistake.",
          { number: lost, move: moveName(game.position, losing) },
        )
      : gettext(
          "One of moves %(first)s to %(last)s lost the game; the coach couldn't tell which in time.",
          { first: won + 1, last: lost },
        );
    const hope = gettext("From here you can still win.");
    sayYes(h("p", {}, moment ? momentWords(moment) : cause, ` ${hope}`));
    panel.focus();
  }

  function showMove() {
    const move = proofs.nextMove;
    if (!move) {
      return panel.show("guiding", gettext("You have left the coach's line."), canIWinOffer(game));
    }
    notePeek("winning moves", game.save.record, game);
    view.mark(move);
    panel.show(
      "guiding",
      instruction(game.position, move),
      [gettext("Play this move"), () => game.play(move)],
      [gettext("Play it out"), playOut],
    );
  }

  function playOut() {
    const move = proofs.nextMove;
    if (!move) return showMove();
    notePeek("winning moves", game.save.record, game);
    const words = gettext("The coach is playing the win out.");
    panel.show("playing", words, [gettext("Stop"), showMove]);
    const { turn } = panel;
    const playNext = () => {
      if (turn !== panel.turn) return;
      if (document.hidden || document.querySelector("dialog[open]")) playOut();
      else if (game.play(move, true)) panel.close();
    };
    setTimeout(playNext, move === DRAW ? DRAW_MS : MOVE_MS);
  }

  /** A winning line follows the moves. @param {Change} change */
  function follow(change) {
    const moved = ["play", "undo", "redo"].includes(change) && !isWon(game.position);
    if (!["guiding", "playing"].includes(panel.subject)) return;
    if (!moved) panel.close();
    else if (panel.subject === "playing" && change === "play") playOut();
    else showMove();
  }

  game.onChange(follow);
  if (wasSentToWatch(game)) {
    // The link may have resumed the player's own game on that deal.
    if (game.save.started || game.moves.length) game.start({ ...game.save.record, moves: "" });
    ask(playOut);
  }
  return () => ask();
}

/** “Solve my deal” names its deck, so that a link can never play another game out. @param {Game} game */
function wasSentToWatch(game) {
  const deck = new URLSearchParams(location.search).get("watch");
  if (!deck) return false;
  history.replaceState(null, "", location.pathname + location.hash);
  return deck === game.save.record.deck?.replace(/ /g, "");
}
