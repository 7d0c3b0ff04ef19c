// A move worth a word. The server has the words, so the review and “Take me back” share them.

import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";

/**
 * @typedef {object} Moment
 * @property {number} move Its number, from 1.
 * @property {"mistake" | "slip" | "close_call" | "bad_luck"} kind
 * @property {boolean} saw_hidden
 * @property {string} played
 * @property {string} you
 * @property {string} why
 * @property {string} [lesson] An address.
 * @property {string} [better] Moves to play in its place.
 * @property {string} [instead]
 * @property {string} [comparison]
 */

/** @param {Moment} moment */
function momentTitle({ move, kind }) {
  const titles = {
    mistake: gettext("Move %(move)s: a mistake.", { move }),
    slip: gettext("Move %(move)s: a slip.", { move }),
    close_call: gettext("Move %(move)s: a close call.", { move }),
    bad_luck: gettext("Move %(move)s: bad luck.", { move }),
  };
  return h("b", {}, titles[kind]);
}

/** @param {Moment} moment */
export const momentWords = (moment) =>
  h(
    "span",
    {},
    momentTitle(moment),
    ` ${moment.you} ${moment.why} `,
    moment.lesson && h("a", { href: moment.lesson }, gettext("Read the lesson")),
  );
