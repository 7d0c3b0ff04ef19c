// What is lit on the board: the card in hand, or a move that is advised or warned of.

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
import { runOf } from "../engine/piles.js";
import { shown } from "./cards.js";
import { cardElements } from "./markup.js";

/** The card that waits for its target, if any. @type {Card} */
export let held = "";
/** The advised move, if any. @type {Move} */
export let advised = "";
/** @type {HTMLElement[]} */
let lit = [];

export function clearMarks() {
  for (const element of lit) {
    element.classList.remove("picked", "hinted", "target", "losing");
    element.removeAttribute("aria-pressed");
  }
  [held, advised, lit] = ["", "", []];
}

/** Hand the marks to other elements. @param {HTMLElement[]} elements @param {Move} advice */
export function light(elements, advice) {
  clearMarks();
  [lit, advised] = [elements, advice];
}

/** @param {Card} card @param {Move} advice A second tap still follows it. */
export function markHeld(card, advice) {
  const run = runOf(shown, card).map((lifted) => cardElements[lifted]);
  light(run, advice);
  held = card;
  for (const element of run) element.classList.add("picked");
  run[0].setAttribute("aria-pressed", "true");
}
