// The second step of help: the expert's line to the next new card, from the cards seen so far.

import { play } from "../../engine/moves.js";
import { isWon, positionKey } from "../../engine/position.js";
/** @import { Board } from "../../board/controls.js" */
/** @import { Move } from "../../engine/moves.js" */
import { adviceInWords } from "../../engine/words.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { percent } from "../review/moment.js";
import { askCoach } from "./ask.js";
import { bestMoveOffers, canIWinOffer, peekOffers } from "./offers.js";

/** @param {Board} board @returns {() => Promise<void>} Asks for the best move. */
export function installBestMove(board) {
  const { game, view } = board;
  const { panel } = view;
  /** What to do in each position of the line. @type {Map<string, {move: Move, reason: string}>} */
  const line = new Map();
  let chance = 0;

  async function ask() {
    view.clearNote();
    view.clearMarks();
    line.clear();
    const answer = await askCoach(board, {
      path: "best-move/",
      record: game.save.record,
      subject: "advising",
      waiting: gettext("The coach is weighing your choices…"),
    });
    if (!answer) return;
    chance = answer.chance;
    let { position } = game;
    for (const step of answer.steps) {
      line.set(positionKey(position), step);
      position = play(position, step.move);
    }
    if (line.size) return showStep();
    const words = gettext("By the cards you have seen, the coach finds no way to get further.");
    panel.show("answer", words, ...peekOffers(game).reverse());
  }

  function showStep() {
    const step = line.get(positionKey(game.position));
    if (!step) {
      const words = gettext("You have left the coach's line.");
      return panel.show("advising", words, ...bestMoveOffers(game), canIWinOffer(game));
    }
    const words = h(
      "p",
      {},
      `${adviceInWords(game.position, step)} `,
      h("b", {}, gettext("Win chance: %(chance)s", { chance: percent(chance) })),
      ` ${gettext("with strong play; not a promise.")}`,
    );
    const make = () => game.play(step.move);
    panel.show("advising", words, [gettext("Play this move"), make], canIWinOffer(game));
    view.mark(step.move);
  }

  game.onChange((change) => {
    if (panel.subject !== "advising") return;
    if (!line.size || change === "deal" || change === "resume" || isWon(game.position)) {
      panel.close();
    } else if (change === "play" && !line.has(positionKey(game.position))) ask();
    else showStep();
  });
  return ask;
}
