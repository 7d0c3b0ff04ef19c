// The expert's advice, from the cards seen so far. One answer lasts until the next new card.

/** @import { Board } from "../../board/controls.js" */
/** @import { Move } from "../../engine/moves.js" */
/** @import { Panel } from "../../board/panel.js" */
import { instruction } from "../../engine/advice.js";
import { DRAW, play } from "../../engine/moves.js";
import { isWon } from "../../engine/position.js";
import { gettext } from "../../lib/built.js";
import { layoutKey } from "./adviser.js";
import { reviewOffer } from "./cost.js";
import { consult, post, withSight } from "./questions.js";

/** @typedef {{move: Move, reason: string}} Step */

/** @param {Board} board @param {Panel} panel @returns {() => Promise<void>} Asks for the best move. */
export function installBestMove(board, panel) {
  const { game, view, playUrl } = board;
  /** The step to make from each position of the line. @type {Map<string, Step>} */
  const line = new Map();

  async function ask() {
    view.clearNote();
    if (isWon(game.position)) return view.say(gettext("You have already won."));
    /** @type {{steps: Step[]} | null} */
    const answer = await consult(panel, gettext("The coach is weighing your choices…"), () =>
      post(`${playUrl}coach/best-move/`, game.save.record),
    );
    if (!answer) return;
    line.clear();
    let { position } = game;
    for (const step of answer.steps) {
      line.set(layoutKey(position), step);
      position = play(position, step.move);
    }
    if (line.size) return showStep();
    const words = gettext("By the cards you have seen, the coach finds no way to get further.");
    panel.show("verdict", withSight(false, words), reviewOffer(board));
  }

  function showStep() {
    const step = line.get(layoutKey(game.position));
    if (!step) {
      const words = gettext("You have left the coach's line.");
      return panel.show("advising", words, [gettext("Ask for the best move"), ask]);
    }
    const { move, reason } = step;
    const words = move === DRAW ? reason : `${instruction(game.position, move)} ${reason}`;
    panel.show("advising", withSight(false, words), [
      gettext("Play this move"),
      () => game.play(move),
    ]);
    view.mark(move);
  }

  game.onChange((change) => {
    if (panel.topic !== "advising") return;
    if (change === "deal" || change === "resume" || isWon(game.position)) panel.close();
    else if (change === "play" && !line.has(layoutKey(game.position))) ask();
    else showStep();
  });
  return ask;
}
