// Words of the board's own that can wait for the features, and so stay out of the first request.

/** @import { describeMove } from "../engine/words.js" */
/** @import { OnTrouble } from "../game/game.js" */

/** @typedef {{describeMove: typeof describeMove, tellOfTrouble: OnTrouble}} Late */

/** @type {(late: Late) => void} */
export let provideLate;

/** @type {Promise<Late>} */
export const late = new Promise((resolve) => (provideLate = resolve));
