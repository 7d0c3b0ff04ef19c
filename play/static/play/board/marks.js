// What is highlighted on the board: the picked card, or a move that is advised or warned of.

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
let marked = [];

export function clearMarks() {
  for (const element of marked) {
    element.classList.remove("picked", "hinted", "target", "losing");
    element.removeAttribute("aria-pressed");
  }
  [held, advised, marked] = ["", "", []];
}

/** Clear the marks, and note which elements get the next ones. @param {HTMLElement[]} elements @param {Move} advice */
export function setMarks(elements, advice) {
  clearMarks();
  [marked, advised] = [elements, advice];
}

/** @param {Card} card @param {Move} advice The hinted move, which a double tap then plays. */
export function markHeld(card, advice) {
  const run = runOf(shown, card).map((lifted) => cardElements[lifted]);
  setMarks(run, advice);
  held = card;
  for (const element of run) element.classList.add("picked");
  run[0].setAttribute("aria-pressed", "true");
}
