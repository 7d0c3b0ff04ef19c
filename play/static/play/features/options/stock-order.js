// The choice of stock order, and the reason for it at a player's first turn-over.

import { DRAW } from "../../engine/moves.js";
import { reversesPackets } from "../../engine/rules.js";
import { chooseOptions } from "../../game/library/options.js";
import { tellsFirstTime } from "../../game/library/told.js";
import { gettext } from "../../lib/built.js";
/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */
import { button, buttonRow, closeButton, h } from "../../lib/dom.js";
import { choiceOption } from "../ui/fields.js";

/** @param {Game} game */
export const stockOrderOption = (game) =>
  choiceOption(
    game,
    "order",
    gettext("Stock order in draw 2 and 3"),
    [
      ["alternating", gettext("Alternating"), gettext("Other cards come up in each pass. Easier.")],
      ["fixed", gettext("Fixed"), gettext("As with a real deck. From your next deal.")],
    ],
    game.usualRules.order,
  );

/** @param {Board} board */
export function explainTurnOver(board) {
  const { game, view } = board;
  /** @type {HTMLElement | undefined} */
  let message;
  game.onChange((change) => {
    const { line, moves, position, options } = game;
    const pressed = change === "play" && moves[moves.length - 1] === DRAW;
    // It stays through further presses, which may come too fast for it to be read.
    if (pressed && line[line.length - 2].stock.length) return;
    message?.remove();
    if (
      pressed &&
      reversesPackets(position.rules) &&
      !options.order &&
      !view.panel.subject && // which would hide it
      tellsFirstTime("stock order")
    ) {
      message = turnOverMessage(board);
      view.keep(message);
    }
  });
}

/** @param {Board} board */
function turnOverMessage({ game, view }) {
  const close = () => {
    message.remove();
    view.focus();
  };
  const useFixed = () => {
    chooseOptions(game.options, { order: "fixed" });
    close();
    view.say(gettext("Real-deck order applies from your next deal."));
  };
  const message = h(
    "div",
    { className: "message closable gives-way" },
    h(
      "p",
      { role: "alert" },
      gettext("Here each turn-over reverses the packets, so other cards come up."),
    ),
    buttonRow(button(gettext("Use real-deck order"), useFixed)),
    closeButton(close),
  );
  return message;
}
