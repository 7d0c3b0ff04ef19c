// The first step of help. It answers at once, with no server, and leads on to the further steps.

import { safeMoves } from "../../engine/autoplay.js";
import { isDeadEnd } from "../../engine/deadend.js";
import { hint } from "../../engine/hint.js";
import { isWon } from "../../engine/position.js";
/** @import { Board } from "../../board/controls.js" */
import { adviceInWords } from "../../engine/words.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { afterFrame } from "../../lib/timing.js";
import { bestMoveOffers, canIWinOffer } from "../coach/offers.js";
import { showDeadEnd } from "./dead-end.js";
import { rehearse } from "./rehearsal.js";

const NO_HINT = gettext(
  "There is no hint to give. Hints go only by the cards you have seen, so this doesn't prove that the deal was unwinnable.",
);

/** @param {Board} board */
export function showHint(board) {
  const { game, view } = board;
  const { position } = game;
  if (isWon(position)) return;
  view.clearNote();
  view.clearMarks();
  if (isDeadEnd(position)) return showDeadEnd(board); // any moves that are left lead nowhere
  const found = hint(position);
  const words = found ? adviceInWords(position, found) : NO_HINT;
  const offers = [...bestMoveOffers(game), canIWinOffer(game)];
  if (safeMoves(position).length > 1) offers.unshift([gettext("Send safe cards up"), "safe"]);
  view.panel.show("hint", h("p", {}, words), ...offers); // a new element, so it is spoken again
  if (!found) return;
  view.mark(found.move);
  afterFrame(() => position === game.position && rehearse(board, found.move));
}
