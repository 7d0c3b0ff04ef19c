// The choice of card back and felt, each shown as a small sample that `looks.css` draws.

/** @import { Game } from "../../game/game.js" */
import { chooseOptions } from "../../game/library/choices.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";

/** @param {Game} game */
export const backOption = (game) =>
  sampleOption(game, "back", gettext("Card back"), {
    kawung: "Kawung",
    parang: "Parang",
    mega: "Mega mendung",
    truntum: "Truntum",
  });

/** @param {Game} game */
export const feltOption = (game) =>
  sampleOption(game, "felt", gettext("Table colour"), {
    green: gettext("Green"),
    blue: gettext("Blue"),
    brown: gettext("Brown"),
    plum: gettext("Plum"),
  });

/** @param {Game} game @param {"back" | "felt"} name @param {string} legend @param {Record<string, string>} labels */
function sampleOption(game, name, legend, labels) {
  const choices = Object.entries(labels).map(([value, label]) => {
    const checked = value === game.options[name];
    const input = h("input", { type: "radio", name, value, checked });
    input.onchange = () => chooseOptions(game.options, { [name]: value });
    const sample = h("span", { className: "sample" });
    sample.dataset[name] = value;
    return h("label", {}, input, sample, label);
  });
  const row = h("div", { className: "samples" }, ...choices);
  return h("fieldset", {}, h("legend", {}, legend), row);
}
