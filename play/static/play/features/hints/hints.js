/** @import { Board } from "../../board/controls.js" */
/** @import { Panel } from "../../board/panel.js" */
import { instruction } from "../../engine/advice.js";
import { safeMoves } from "../../engine/autoplay.js";
import { hint } from "../../engine/hint.js";
import { DRAW } from "../../engine/moves.js";
import { isWon } from "../../engine/position.js";
import { peekCost } from "../../game/library/peeks.js";
import { gettext } from "../../lib/built.js";
import { actionButton, button } from "../../lib/dom.js";
import { afterFrame } from "../../lib/timing.js";
import { costNote } from "../coach/cost.js";
import { rehearse } from "./rehearsal.js";

/** @param {Board} board @param {Panel} panel It closes, so that no other advice stands beside a hint. */
export function showHint(board, panel) {
  const { game, view, act } = board;
  const { position } = game;
  if (isWon(position)) return;
  panel.dismiss();
  const cost = costNote(peekCost("verdict", game.save.record, game));
  const found = hint(position);
  if (found) {
    const { move, reason } = found;
    const words = move === DRAW ? reason : `${instruction(position, move)} ${reason}`;
    view.say(
      words,
      safeMoves(position).length > 1
        ? button(gettext("Send safe cards up"), () => act("safe"))
        : button(gettext("Ask for the best move"), () => act("best-move")),
      actionButton(gettext("Can I win?"), "coach"),
      cost,
    );
    view.mark(move);
    afterFrame(() => position === game.position && rehearse(board, move));
  } else {
    view.say(
      gettext(
        "There is no hint to give. Hints go only by the cards you have seen, so this doesn't prove that the deal was unwinnable.",
      ),
      actionButton(gettext("Can I still win?"), "coach"),
      cost,
    );
  }
}
