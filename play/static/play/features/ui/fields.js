// Form controls that change an option as soon as they are used.

/** @import { Game } from "../../game/game.js" */
/** @import { Options } from "../../game/library/options.js" */
import { chooseOptions } from "../../game/library/choices.js";
import { h } from "../../lib/dom.js";

/** @param {HTMLInputElement} input @param {string} label @param {string} [help] */
function optionRow(input, label, help) {
  const id = `help-${input.name}-${input.value}`;
  if (help) input.setAttribute("aria-describedby", id);
  const row = h("label", {}, input, label);
  return h("div", { className: "option" }, row, help && h("small", { id }, help));
}

/** @param {Game} game @param {keyof Options} name @param {string} label @param {string} [help] */
export function checkOption(game, name, label, help) {
  const input = h("input", { type: "checkbox", name, checked: !!game.options[name] });
  input.onchange = () => chooseOptions(game.options, { [name]: input.checked });
  return optionRow(input, label, help);
}

/**
 * @param {Game} game @param {keyof Options} name @param {string} legend
 * @param {[value: string, label: string, help?: string][]} choices
 * @param {unknown} [current]
 */
export function choiceOption(game, name, legend, choices, current = game.options[name]) {
  const rows = choices.map(([value, label, help]) => {
    const onchange = () => chooseOptions(game.options, { [name]: value });
    const input = h("input", { type: "radio", name, value, checked: value === current, onchange });
    return optionRow(input, label, help);
  });
  return h("fieldset", {}, h("legend", {}, legend), ...rows);
}
