// Two functions that the board calls but `features.js` brings, to keep the first request small.

/** @import { describeMove } from "../engine/words.js" */
/** @import { OnTrouble } from "../game/game.js" */

/** @typedef {{describeMove: typeof describeMove, tellOfTrouble: OnTrouble}} Late */

/** @type {(late: Late) => void} */
export let provideLate;

/** @type {Promise<Late>} */
export const late = new Promise((resolve) => (provideLate = resolve));
