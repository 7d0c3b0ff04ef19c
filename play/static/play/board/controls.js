// What each `[data-action]` does, and the loading of the features that most of them belong to.

/** @import { Game } from "../game/game.js" */
/** @import { View } from "./view.js" */
import { assetUrl, gettext } from "../lib/built.js";
import { loadStyles } from "../lib/dom.js";
import { inPlay } from "./in-play.js";
import { root } from "./markup.js";
import { say } from "./messages.js";
import { game } from "./page-game.js";
import { parts } from "./parts.js";

/**
 * What a feature is given. Stored things it imports from `game/library/`.
 * @typedef {object} Board
 * @property {Game} game
 * @property {View} view
 * @property {(action: string) => unknown} act
 * @property {string} playUrl This language's `/play/`.
 * @property {string} origin The site's public address.
 */
/** @typedef {Record<string, () => unknown>} Actions */

/** @type {Actions} */
const actions = {
  new: () => (game.nextKind === "random" ? game.deal() : act("new-winnable")),
  restart: () => game.restart(),
  undo: () => game.undo(),
  redo: () => game.redo(),
  finish: () => game.finish(),
};

/** @type {Promise<unknown> | undefined} */
let loading;
let failedLoads = 0;

/** Resolves when the features are installed, or have failed to load. */
export function loadFeatures() {
  loading ??= (async () => {
    const styles = loadStyles(assetUrl("play/features.css"));
    // A browser never asks again for a module that failed, unless its address differs.
    const script = import(assetUrl("play/features.js") + (failedLoads ? `#${failedLoads}` : ""));
    const [{ installFeatures }] = await Promise.all([script, styles]).catch(() => [{}]);
    const { play: playUrl, origin } = root.dataset;
    const board = { game, act, playUrl, origin: origin || location.origin };
    if (installFeatures) return Object.assign(actions, await installFeatures(board, parts));
    failedLoads++;
    loading = undefined;
  })();
  return loading;
}

/** @param {string} action @returns {Promise<unknown>} */
export async function act(action) {
  if (inPlay !== game) return action === "undo" && inPlay?.undo();
  if (!actions[action]) await loadFeatures();
  if (actions[action]) return actions[action]();
  say(gettext("That part has not loaded. Check your connection and try again."));
}

/** A control may stand anywhere on the board, or in a dialog. */
export function listenToControls() {
  addEventListener("click", ({ target }) => {
    const action = /** @type {Element} */ (target).closest("[data-action]");
    if (action) act(`${action.getAttribute("data-action")}`);
  });
}
