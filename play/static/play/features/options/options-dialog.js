/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */

import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { safeCardsOption } from "../autoplay/safe-cards.js";
import { dealsOption } from "../deals/new-game.js";
import { reportOption } from "../statistics/statistics.js";
import { dialogSection, openDialog } from "../ui/dialog.js";
import { checkOption, choiceOption } from "../ui/fields.js";
import { backOption, feltOption } from "./looks.js";

/** @param {Board} board */
export function showOptions(board) {
  const { game } = board;
  openDialog(
    gettext("Options"),
    checkOption(
      game,
      "oneTap",
      gettext("One-tap move"),
      gettext(
        "A tap sends a card to its foundation, or else to a column. When off, tap a card and then its target.",
      ),
    ),
    safeCardsOption(game),
    checkOption(game, "askFinish", gettext("Ask before auto-finish")),
    stockOrderOption(game),
    dealsOption(game),
    backOption(game),
    feltOption(game),
    dialogSection(
      gettext("Look and sound"),
      checkOption(
        game,
        "largeText",
        gettext("Large ranks and labels"),
        gettext("They also grow with your browser's text size."),
      ),
      checkOption(
        game,
        "fourColour",
        gettext("Four-colour suits"),
        gettext("Blue clubs still count as black, and orange diamonds as red."),
      ),
      checkOption(
        game,
        "leftHanded",
        gettext("Left-handed layout"),
        gettext("Mirrors the piles and buttons."),
      ),
      checkOption(
        game,
        "hideFigures",
        gettext("Hide score and time"),
        gettext("The number of moves is hidden too."),
      ),
      checkOption(game, "reduceMotion", gettext("Reduce motion")),
      checkOption(game, "sound", gettext("Quiet sounds")),
    ),
    choiceOption(game, "theme", gettext("Theme"), [
      ["", gettext("Same as this device")],
      ["light", gettext("Light")],
      ["dark", gettext("Dark")],
    ]),
    reportOption(board),
    dialogSection(
      gettext("Keyboard"),
      checkOption(game, "letterKeys", gettext("Letter and number shortcuts")),
      keyList(),
    ),
  );
}

/** @param {Game} game */
function stockOrderOption(game) {
  const field = choiceOption(
    game,
    "order",
    gettext("Stock order for the next deal"),
    [
      [
        "alternating",
        gettext("Alternating"),
        gettext("Other cards come on top each time the waste is turned over. This is easier."),
      ],
      [
        "fixed",
        gettext("Fixed"),
        gettext("The cards come round in the same order, as with a physical deck."),
      ],
    ],
    game.nextRules.order,
  );
  field.append(h("small", {}, gettext("This matters only in draw 2 and draw 3.")));
  return field;
}

function keyList() {
  const keys = [
    ["← ↑ → ↓", gettext("Move between cards")],
    ["Enter", gettext("Pick a card, then place it")],
    ["Esc", gettext("Put it back")],
    ["F", gettext("Play it to its foundation, or else to a column")],
    ["1–7", gettext("Go to a column")],
    ["D", gettext("Draw from the stock")],
    ["U, Ctrl+Z", gettext("Undo")],
    ["R, Ctrl+Y", gettext("Redo")],
    ["S", gettext("Send safe cards up")],
    ["H", gettext("Hint")],
    ["P", gettext("Pause")],
  ];
  const rows = keys.flatMap(([key, use]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, use)]);
  return h("dl", { className: "keys" }, ...rows);
}
