// A move worth a word. Reviews, tasks and “Take me back” all show the server's words from here.

/** @import { Card } from "../../engine/cards.js" */
/** @import { Move } from "../../engine/moves.js" */
/** @import { Position } from "../../engine/position.js" */
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { stockChange } from "./packets.js";

/**
 * Bad luck has no better line, and so none of the fields after `lesson`.
 * @typedef {object} Moment
 * @property {number} move Its number, from 1.
 * @property {"mistake" | "slip" | "close_call" | "bad_luck"} kind
 * @property {Move} played
 * @property {string} you That move in words.
 * @property {string} why
 * @property {string} [topic]
 * @property {string} [lesson] An address.
 * @property {string} [better] Moves to play in its place.
 * @property {string} [instead] Those moves in words.
 * @property {number} [before] The chance with the better line.
 * @property {number} [after] The chance with the move played.
 * @property {Card} [stock_card] The card to point at, if the cause is in the stock.
 */

/** @param {number} chance From 0 to 1. */
export const percent = (chance) => `${Math.round(100 * chance)}%`;

/** @param {Moment} moment @param {string} [more] */
export function momentWords(moment, more) {
  const { move, kind } = moment;
  const title = {
    mistake: gettext("Move %(move)s: a mistake.", { move }),
    slip: gettext("Move %(move)s: a slip.", { move }),
    close_call: gettext("Move %(move)s: a close call.", { move }),
    bad_luck: gettext("Move %(move)s: bad luck.", { move }),
  }[kind];
  const you = h("span", { className: "visually-hidden" }, `${moment.you} `); // the board marks it
  return h("span", {}, h("b", {}, title), " ", you, causeWords(moment, more));
}

/** @param {Moment} moment @param {string} [more] Said after the cause. */
export const causeWords = ({ why, lesson }, more = "") =>
  h("span", {}, `${why} ${more} `, lesson && h("a", { href: lesson }, gettext("Read the lesson")));

/** @param {Moment} moment @param {Position} position Before its move. */
export const causePicture = ({ played, stock_card: card }, position) =>
  card && stockChange(position, played, card);

/** @param {number} best @param {number} yours */
export function chanceBars(best, yours) {
  /** @param {string} label @param {number} value @param {string} className */
  const bar = (label, value, className) => [
    h("span", {}, label),
    h("progress", { value, className, "aria-hidden": "true" }),
    h("b", {}, percent(value)),
  ];
  return h(
    "div",
    { className: "chance-bars", role: "group", "aria-label": gettext("Win chance") },
    ...bar(gettext("Best line"), best, ""),
    ...bar(gettext("Your play"), yours, yours < best ? "lower" : ""),
  );
}
