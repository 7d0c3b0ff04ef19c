// The steps of help after a hint, each with its one name and what it would cost.

/** @import { Offer } from "../../board/panel.js" */
/** @import { Game } from "../../game/game.js" */
import { limitOf } from "../../engine/rules.js";
import { peekCost } from "../../game/library/peeks.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";

/** The expert looks through the stock for free, which a limit on passes forbids. @param {Game} game @returns {Offer[]} */
export const bestMoveOffers = ({ save }) =>
  limitOf(save.record) ? [] : [[gettext("Best move"), "best-move"]];

/** @param {Game} game @returns {Offer} */
export const canIWinOffer = (game) => [
  gettext("Can I win?"),
  "coach",
  peekCost("verdict", game.save.record, game),
];

/** @param {Game} game @returns {Offer} */
export const reviewOffer = (game) => [
  gettext("Review"),
  "review",
  peekCost("review", game.save.record, game),
];

/** A review and “Can I win?”, with one sentence for the cost of either. @param {Game} game */
export function peekOffers(game) {
  const offers = [reviewOffer(game), canIWinOffer(game)];
  const either = gettext("After a review or “Can I win?”, a win counts as coached.");
  if (offers.every(([, , cost]) => cost)) for (const offer of offers) offer[2] = either;
  return offers;
}

/** For a control that is not in the panel. @param {string} [words] From `peekCost`. */
export const costNote = (words = "") => words && h("small", { className: "cost" }, words);
