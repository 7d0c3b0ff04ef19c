// The choice of stock order.

/** @import { Game } from "../../game/game.js" */
import { gettext } from "../../lib/built.js";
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
    game.nextRules.order,
  );
