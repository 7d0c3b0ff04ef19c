// The first step of help. It answers at once, with no server, and leads on to the further steps.

import { safeMoves } from "../../engine/autoplay.js";
import { hint } from "../../engine/hint.js";
import { isWon } from "../../engine/position.js";
/** @import { Board } from "../../board/controls.js" */
import { adviceInWords } from "../../engine/words.js";
import { gettext } from "../../lib/built.js";
import { actionButton } from "../../lib/dom.js";
import { afterFrame } from "../../lib/timing.js";
import { bestMoveOffers, canIWinOffer, costNote } from "../coach/offers.js";
import { rehearse } from "./rehearsal.js";

const NO_HINT = gettext(
  "There is no hint to give. Hints go only by the cards you have seen, so this doesn't prove that the deal was unwinnable.",
);

/** @param {Board} board */
export function showHint(board) {
  const { game, view } = board;
  const { position } = game;
  if (isWon(position)) return;
  view.panel.dismiss(); // no other advice stands beside a hint
  const found = hint(position);
  const offers = [...bestMoveOffers(game), canIWinOffer(game)];
  if (safeMoves(position).length > 1) offers.unshift([gettext("Send safe cards up"), "safe"]);
  view.say(
    found ? adviceInWords(position, found) : NO_HINT,
    ...offers.flatMap(([label, action, cost]) => [
      actionButton(label, `${action}`),
      costNote(cost),
    ]),
  );
  if (!found) return;
  view.mark(found.move);
  afterFrame(() => position === game.position && rehearse(board, found.move));
}
