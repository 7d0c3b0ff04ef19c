// Tells what a peek would cost, beside the control that takes it.

/** @import { Board } from "../../board/controls.js" */
/** @import { Offer } from "../ui/panel.js" */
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

let taggedFor = "";

/** Bring the tag of “Can I win?” up to date. Most moves cost one comparison. @param {Board} board */
export function tagVerdict({ game, view }) {
  const { id, kind, won, coached, record } = game.save;
  const state = [id, kind, won, coached, !record.moves].join();
  if (state === taggedFor) return;
  taggedFor = state;
  const cost = !won && peekCost("verdict", record, game);
  view.flag("coach", cost || false, gettext("a win counts apart"));
}
