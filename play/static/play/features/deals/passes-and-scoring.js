// Limited passes and Vegas scoring: choosing them, and saying so when a game has them.

/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Options } from "../../game/library/options.js" */
import { isVegas, limitOf } from "../../engine/rules.js";
import { chooseOptions } from "../../game/library/options.js";
import { gettext } from "../../lib/built.js";
import { button, find, h } from "../../lib/dom.js";
import { afterFrame } from "../../lib/timing.js";
import { catchUp } from "../statistics/statistics.js";
import { vegasWords } from "../statistics/vegas-total.js";
import { choiceOption } from "../ui/fields.js";
import { fold } from "../ui/fold.js";
import { limitName } from "../ui/wording.js";

/** The names of a mode's two options. @param {Game} game */
const limitNames = ({ draw }) =>
  /** @type {(keyof Options)[]} */ ([`passes${draw}`, `scoring${draw}`]);

/** @param {Game} game */
export function limitOptions(game) {
  const [passes, scoring] = limitNames(game);
  const vegas = gettext("Starts at −52, with 5 points for each card on the foundations.");
  const fields = fold(
    gettext("Limited passes and Vegas scoring"),
    choiceOption(game, passes, gettext("Passes through the stock"), [
      ["", gettext("No limit")],
      ["1", "1"],
      ["2", "2"],
      ["3", "3"],
    ]),
    choiceOption(game, scoring, gettext("Scoring"), [
      ["standard", gettext("Standard")],
      ["vegas", "Vegas", vegas],
    ]),
  );
  // A fold scrolls into view as it opens, which one that starts open must not do.
  if (limitOf(game.nextRules)) Object.assign(fields, { open: true, ontoggle: null });
  // Vegas always has a limit, so the other choice gives way to the one just made.
  fields.onchange = ({ target }) => {
    const { options } = game;
    // The two are one choice, so an import must change neither.
    chooseOptions(options, { [passes]: options[passes], [scoring]: options[scoring] });
    if (options[passes] || !isVegas(game.nextRules)) return;
    const choseVegas = /** @type {HTMLInputElement} */ (target).name === scoring;
    find(`[value="${choseVegas ? game.draw : "standard"}"]`, fields).click();
  };
  return fields;
}

/** Name a limited game's rules as it is dealt. Those of a link can be kept for new games. @param {Board} board */
export function tellOfLimits(board) {
  const { game, view } = board;

  function tell() {
    const { rules } = game.position;
    if (!limitOf(rules) || game.save.started) return;
    catchUp(board);
    const [passes, scoring] = limitNames(game);
    const keep = button(gettext("Keep these rules for new games"), () => {
      chooseOptions(game.options, {
        [passes]: `${limitOf(rules)}`,
        [scoring]: rules.scoring ?? "standard",
      });
      view.say(gettext("New games now have these rules. You can change them in Options."));
    });
    const total = isVegas(rules) && !game.options.hideFigures && h("p", {}, vegasWords(game.draw));
    const isChosen = limitName(rules) === limitName(game.nextRules);
    const name = h("b", {}, limitName(rules));
    view.sayFirst(h("div", { className: "limit-note" }, name, total, !isChosen && keep));
  }

  game.onChange((change) => change === "deal" && afterFrame(tell));
  setTimeout(tell);
}
