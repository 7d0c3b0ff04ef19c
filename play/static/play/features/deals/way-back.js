// While a daily or chosen deal has taken a game's place, the felt keeps a button back to that game.

/** @import { Board } from "../../board/controls.js" */
import { gettext } from "../../lib/built.js";
import { button } from "../../lib/dom.js";
import { LULL_MS } from "../ui/timing.js";
import { bringBack, gameTitle, setAsideGame } from "./earlier-games.js";

/** @param {Board} board */
export function offerWayBack(board) {
  const { game, view } = board;
  const label = gettext("Back to the game set aside");
  const back = button(label, goBack, "felt-way-back");
  let shelved = detour();
  let lull = 0;

  function detour() {
    return ["daily", "chosen"].includes(game.save.kind) ? setAsideGame(game) : undefined;
  }

  function goBack() {
    shelved = detour(); // another tab may have changed the shelf
    view.focus();
    if (shelved) bringBack(board, shelved);
    else update();
  }

  /** It gives way to a long column. */
  function hasRoom() {
    const { drawn, layout } = view.places();
    const floor = layout.height - 1.25 * Math.max(back.offsetHeight, 40);
    return game.position.columns.flat().every((card) => drawn[card].y + drawn[card].height < floor);
  }

  function update() {
    // Before the first move the note makes the same offer. Near the end, Finish needs the place.
    const gaveWay = (game.replaced && !game.save.started) || !game.position.hidden.some(Boolean);
    back.hidden = !shelved || gaveWay || !hasRoom();
    if (shelved) back.title = gameTitle(shelved);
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
  view.offer(back);
  game.onChange(later);
  addEventListener("resize", later);
}
