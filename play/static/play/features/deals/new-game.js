// New Game: the kinds of deal, the choice between them, and what leaving a game costs.

/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */
import { ORDERS } from "../../engine/rules.js";
import { chooseOptions } from "../../game/library/choices.js";
import { wouldBeLoss } from "../../game/library/standing.js";
import { gettext } from "../../lib/built.js";
import { button, h } from "../../lib/dom.js";
import { afterFrame } from "../../lib/timing.js";
import { closeDialogs, dialogSection } from "../ui/dialog.js";
import { choiceOption } from "../ui/fields.js";
import { dealGrades, winnableDeal } from "./winnable.js";

/** While there is a connection. A failure is told when a table is needed. @param {Board} board */
export const fetchDealTables = ({ game }) =>
  Promise.allSettled(ORDERS.map((order) => dealGrades({ ...game.nextRules, order })));

/** @param {Board} board */
export async function dealWinnable({ game, view }) {
  const kind = /** @type {"winnable"} */ (game.nextKind);
  const deal = await winnableDeal(game.nextRules, kind).catch(() => 0);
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

/** @returns {[kind: Game["nextKind"], name: string, promise: string][]} */
const dealKinds = () => [
  ["random", gettext("Random"), gettext("Any deal, as with a shuffled deck.")],
  ["winnable", gettext("Winnable"), gettext("Proven to have a way to win.")],
  ["easy", gettext("Easy"), gettext("Following the hints wins it.")],
  ["hard", gettext("Hard"), gettext("Winnable, but not by following the hints.")],
];

/** @param {Game} game */
const kindOption = (game) => /** @type {"deals1"} */ (`deals${game.draw}`);

/** @param {Game} game */
export const dealsOption = (game) =>
  choiceOption(
    game,
    kindOption(game),
    gettext("New deals in draw %(draw)s", { draw: game.draw }),
    dealKinds(),
  );

const lossWarning = () => gettext("This game would count as a loss, unless you go back to it.");

/** The note after New Game says what the game left will count as. @param {Board} board */
export function tellOfLoss({ game, view }) {
  let { id } = game.save;

  function tell() {
    const { replaced, moves } = game;
    if (!moves.length && replaced?.left === "gave-up" && wouldBeLoss(replaced)) {
      view.alsoSay(gettext("It counts as a loss, unless you go back."));
    }
  }

  game.onChange((change) => {
    if (change === "deal" && id !== game.save.id) afterFrame(tell);
    id = game.save.id;
  });
  tell(); // New Game may have been pressed before this script came
}

/** Each deals a game of its kind, and New Game keeps to it. @param {Board} board @param {string} current */
function kindButtons({ game, act }, current) {
  const buttons = dealKinds().map(([kind, name, promise]) => {
    const choose = () => {
      closeDialogs();
      chooseOptions(game.options, { [kindOption(game)]: kind });
      act("new");
    };
    const choice = button(name, choose);
    choice.title = promise;
    choice.setAttribute("aria-current", `${kind === current}`);
    return choice;
  });
  const label = gettext("Kind of deal");
  return h("div", { className: "kinds", role: "group", "aria-label": label }, ...buttons);
}

/** For the deal dialog, where the player can be told the cost beforehand. @param {Board} board */
export const newGameSection = (board) =>
  dialogSection(
    gettext("New Game"),
    kindButtons(board, board.game.nextKind),
    wouldBeLoss(board.game.save) && h("small", {}, lossWarning()),
  );
