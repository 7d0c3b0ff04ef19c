// Tells what a peek would cost, beside the control that takes it.

/** @import { Board } from "../../board/controls.js" */
/** @import { Offer } from "../../board/panel.js" */
import { peekCost } from "../../game/library/peeks.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";

/** @param {string} words From `peekCost`. */
export const costNote = (words) => words && h("small", { className: "cost" }, words);

/** @param {Board} board @param {string} label @returns {Offer} */
export const verdictOffer = ({ game, act }, label) => [
  label,
  () => act("coach"),
  peekCost("verdict", game.save.record, game),
];

/** @param {Board} board @returns {Offer} */
export const reviewOffer = ({ game, act }) => [
  gettext("Review the game"),
  () => act("review"),
  peekCost("review", game.save.record, game),
];
