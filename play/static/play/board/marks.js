// What is lit on the board: the card in hand, or a move that is advised or warned of.

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/rules.js" */
import { pilesOf, runOf, STOCK, targetOf } from "../engine/piles.js";
import { DRAW, topOf } from "../engine/rules.js";
import { shown } from "./cards.js";
import { cardElements, slots } from "./markup.js";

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

/** @param {Card} card @param {Move} advice A second tap still follows it. */
export function markHeld(card, advice) {
  clearMarks();
  [held, advised] = [card, advice];
  lit = runOf(shown, card).map((lifted) => cardElements[lifted]);
  for (const element of lit) element.classList.add("picked");
  lit[0].setAttribute("aria-pressed", "true");
}

/**
 * Light what a move takes and where it goes, and return those elements.
 * @param {Move} move @param {boolean} [losing] It must then not look like a hint.
 */
export function markMove(move, losing = false) {
  clearMarks();
  if (!losing) advised = move;
  /** @param {number} pile */
  const topIn = (pile) => cardElements[topOf(pilesOf(shown)[pile])] ?? slots[pile];
  lit = move === DRAW ? [topIn(STOCK)] : [cardElements[move.slice(0, 2)], topIn(targetOf(move))];
  lit.forEach(({ classList }, index) => {
    classList.add(index ? "target" : "hinted");
    classList.toggle("losing", losing);
  });
  return lit;
}
