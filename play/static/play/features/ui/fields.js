// Form controls that change an option as soon as they are used.

/** @import { Game } from "../../game/game.js" */
/** @import { Options } from "../../game/library/options.js" */
import { chooseOptions } from "../../game/library/options.js";
import { h } from "../../lib/dom.js";

/** @param {Game} game @param {keyof Options} name @param {string} label @param {string} [help] */
export function checkOption(game, name, label, help) {
  const id = `help-${name}`;
  const input = h("input", { type: "checkbox", name, checked: !!game.options[name] });
  input.onchange = () => chooseOptions(game.options, { [name]: input.checked });
  if (help) input.setAttribute("aria-describedby", id);
  const row = h("label", {}, label, input);
  return h("div", { className: "option" }, row, help && h("small", { id }, help));
}

/**
 * One of a few values, side by side. Only the chosen one's help is shown.
 * @param {Game} game @param {keyof Options} name @param {string} legend
 * @param {[value: string, label: Node | string, help?: string][]} choices
 * @param {unknown} [current]
 */
export function choiceOption(game, name, legend, choices, current = game.options[name]) {
  const helpLine = h("small", { "aria-live": "polite" });
  const labels = choices.map(([value, label, help = ""]) => {
    const input = h("input", { type: "radio", name, value, checked: value === current });
    input.onchange = () => {
      chooseOptions(game.options, { [name]: value });
      helpLine.textContent = help;
    };
    if (input.checked) helpLine.textContent = help;
    return h("label", {}, input, h("span", {}, label));
  });
  const row = h("div", { className: "choices" }, ...labels);
  return h("fieldset", { name }, h("legend", {}, legend), row, helpLine);
}
