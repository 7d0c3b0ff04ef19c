// New Game with a deal that can be won, and the warning that the old game counts as a loss.

/** @import { Board } from "../../board/controls.js" */
import { ORDERS } from "../../engine/rules.js";
import { wouldBeLoss } from "../../game/library/standing.js";
import { gettext } from "../../lib/built.js";
import { button } from "../../lib/dom.js";
import { afterFrame } from "../../lib/timing.js";
import { areGraded, dealGrades, winnableDeal } from "./winnable.js";

/** Fetched early, so that they are there offline. A failure is reported only when one is needed. @param {Board} board */
export const fetchDealTables = ({ game }) =>
  Promise.allSettled(
    [...ORDERS.map((order) => ({ ...game.usualRules, order })), game.nextRules]
      .filter(areGraded)
      .map(dealGrades),
  );

/** @param {Board} board */
export async function dealWinnable({ game, view }) {
  if (!areGraded(game.nextRules)) return game.deal();
  const kind = /** @type {"winnable"} */ (game.nextKind);
  const deal = await winnableDeal(game.nextRules, kind).catch(() => 0);
  if (deal) return game.deal(deal, kind);
  const words = gettext(
    "The list of winnable deals has not loaded. Check your connection and try again.",
  );
  if (game.position)
    return view.say(
      words,
      button(gettext("Deal at random"), () => game.deal()),
    );
  game.deal(); // the board must not stay empty
  view.say(words);
}

/** Add to the note after New Game, if the old game counts as a loss. @param {Board} board */
export function tellOfLoss({ game, view }) {
  let { id } = game.save;

  function tell() {
    const { replaced, moves } = game;
    if (!moves.length && replaced?.left === "gave-up" && wouldBeLoss(replaced)) {
      view.alsoSay(gettext("It counts as a loss, unless you go back."));
    }
  }

  game.onChange((change) => {
    if (change === "deal" && id !== game.save.id) afterFrame(tell);
    id = game.save.id;
  });
  tell(); // New Game may have been pressed before this script came
}
