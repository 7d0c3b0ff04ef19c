// New games that are known to be winnable.

/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */
import { ORDERS } from "../../engine/position.js";
import { gettext } from "../../lib/built.js";
import { button } from "../../lib/dom.js";
import { choiceOption } from "../ui/fields.js";
import { dealGrades, winnableDeal } from "./winnable.js";

/** While there is a connection. A failure is told when a table is needed. @param {Board} board */
export const fetchDealTables = ({ game }) =>
  Promise.allSettled(ORDERS.map((order) => dealGrades(game.draw, order)));

/** @param {Board} board */
export async function dealWinnable({ game, view }) {
  const kind = /** @type {"winnable"} */ (game.nextKind);
  const deal = await winnableDeal(game.draw, game.nextOrder, kind).catch(() => 0);
  if (deal) return game.deal(deal, kind);
  const words = gettext(
    "The list of winnable deals has not loaded. Check your connection and try again.",
  );
  if (game.position)
    return view.say(
      words,
      button(gettext("Deal at random"), () => game.deal()),
    );
  game.deal(); // the board must not stay empty
  view.say(words);
}

/** @param {Game} game */
export const dealsOption = (game) =>
  choiceOption(
    game,
    /** @type {"deals1"} */ (`deals${game.draw}`),
    gettext("New deals in draw %(draw)s", { draw: game.draw }),
    [
      ["random", gettext("Random"), gettext("Any deal, as with a shuffled deck.")],
      ["winnable", gettext("Winnable"), gettext("Proven to have a way to win.")],
      ["easy", gettext("Easy"), gettext("Following the hints wins it.")],
      ["hard", gettext("Hard"), gettext("Winnable, but not by following the hints.")],
    ],
  );
