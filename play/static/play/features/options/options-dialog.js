/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { dealDoor } from "../deals/deal-dialog.js";
import { reportOption } from "../statistics/statistics.js";
import { dialogSection, openDialog } from "../ui/dialog.js";
import { checkOption, choiceOption } from "../ui/fields.js";
import { fold } from "../ui/fold.js";
import { playSample } from "./sound.js";
import { stockOrderOption } from "./stock-order.js";

/** @param {Board} board */
export function showOptions(board) {
  const { game } = board;
  const sound = checkOption(game, "sound", gettext("Sound effects"));
  sound.onchange = () => game.options.sound && playSample();
  openDialog(
    gettext("Options"),
    sound,
    checkOption(game, "oneTap", gettext("One-tap move")),
    checkOption(game, "largeText", gettext("Large ranks and labels")),
    sampleOption(game, "back", gettext("Card back"), {
      kawung: "Kawung",
      parang: "Parang",
      mega: "Mega mendung",
      truntum: "Truntum",
    }),
    sampleOption(game, "felt", gettext("Table colour"), {
      green: gettext("Green"),
      blue: gettext("Blue"),
      brown: gettext("Brown"),
      plum: gettext("Plum"),
    }),
    stockOrderOption(game),
    dealDoor(board),
    fold(gettext("More options"), ...moreOptions(board)),
  );
}

/**
 * A choice between pictures, which `looks.css` draws.
 * @param {Game} game @param {"back" | "felt"} name @param {string} legend @param {Record<string, string>} titles
 */
function sampleOption(game, name, legend, titles) {
  /** @type {[string, Node][]} */
  const choices = Object.entries(titles).map(([value, title]) => {
    const sample = h(
      "span",
      { className: "sample" },
      h("span", { className: "visually-hidden" }, title),
    );
    sample.dataset[name] = value;
    return [value, sample];
  });
  return Object.assign(choiceOption(game, name, legend, choices), { className: "samples" });
}

/** @param {Board} board */
function moreOptions(board) {
  const { game } = board;
  const safeCards = gettext("Cards that no column needs go to their foundations by themselves.");
  const fourColours = gettext("Blue clubs still count as black, and orange diamonds as red.");
  return [
    checkOption(game, "sendSafe", gettext("Send safe cards up"), safeCards),
    checkOption(game, "askFinish", gettext("Ask before auto-finish")),
    checkOption(game, "fourColour", gettext("Four-colour suits"), fourColours),
    checkOption(game, "leftHanded", gettext("Left-handed layout")),
    checkOption(game, "hideFigures", gettext("Hide score and time")),
    checkOption(game, "reduceMotion", gettext("Reduce motion")),
    reportOption(board),
    choiceOption(game, "theme", gettext("Theme"), [
      ["", gettext("Automatic")],
      ["light", gettext("Light")],
      ["dark", gettext("Dark")],
    ]),
    dialogSection(
      gettext("Keyboard"),
      checkOption(game, "letterKeys", gettext("Letter and number shortcuts")),
      keyList(),
    ),
  ];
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
