// The ways back to a game that another tab, a daily deal or a chosen deal has replaced.

/** @import { Board } from "../../board/controls.js" */
import { readShelf } from "../../game/library/saves.js";
import { isUnfinished } from "../../game/library/shelf.js";
import { gettext } from "../../lib/built.js";
import { button } from "../../lib/dom.js";
import { LULL_MS } from "../../lib/timing.js";
import { bringBack, isDetour, savedDealName, setAsideGame } from "./earlier-games.js";

/** When another tab replaces the game, say so until the player acts in this one. @param {Board} board */
export function tellOfOtherTabs(board) {
  const { game, view } = board;
  let mine = game.save.id;
  game.onChange((change) => {
    if (change === "resume" && mine === game.save.id) return;
    const shelved = change === "resume" && readShelf().find(({ id }) => id === mine);
    if (shelved && isUnfinished(shelved)) {
      const back = button(gettext("Bring it back"), () => bringBack(board, shelved));
      const words = gettext("Another tab opened a different game. Your earlier game is kept.");
      queueMicrotask(() => view.say(words, back)); // after the refusal of a move that came too late
    } else mine = game.save.id;
  });
}

/** @param {Board} board */
export function offerWayBack(board) {
  const { game, view } = board;
  const label = gettext("Back to the game set aside");
  const back = button(label, goBack, "felt-way-back gives-way");
  let shelved = detour();
  let lull = 0;

  function detour() {
    return isDetour(game.save) ? setAsideGame(game) : undefined;
  }

  function goBack() {
    shelved = detour(); // another tab may have changed the shelf
    view.focus();
    if (shelved) bringBack(board, shelved);
    else update();
  }

  function update() {
    // Before the first move the note makes the same offer. Near the end, Finish needs the place.
    const gaveWay = (game.replaced && !game.save.started) || !game.position.hidden.some(Boolean);
    back.hidden = !shelved || gaveWay;
    if (shelved) back.title = savedDealName(shelved);
  }

  let stale = false;
  /** @param {unknown} change */
  function later(change) {
    stale ||= change === "deal" || change === "resume";
    if (change === "deal") back.hidden = true;
    if (!stale && !shelved) return;
    clearTimeout(lull);
    lull = setTimeout(() => {
      if (stale) shelved = detour();
      stale = false;
      update();
    }, LULL_MS);
  }

  update();
  view.keep(back);
  game.onChange(later);
}
