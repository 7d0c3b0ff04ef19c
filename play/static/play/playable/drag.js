// Dragging is a pick and a press in one gesture, so it sends what two taps would.

import { landings, listenForGestures } from "../board/gesture.js";
import { faceOf } from "../board/motion.js";
import { findAll } from "../lib/dom.js";
import { boardOf, dropsFor, putDown, radioOf, within } from "./parts.js";

export const allowDragging = () =>
  listenForGestures(document.body, (down) => {
    const pressed = within(down, "label.card, .press");
    if (!pressed || boardOf(pressed).matches(".htmx-request")) return null;
    const pile = findAll(".card", pileAround(pressed));
    if (pressed.matches(".press"))
      return { cards: pile, drop: () => dropOnWaste(pressed, pile[0]) };
    const cards = pressed.matches(".column *") ? pile.slice(pile.indexOf(pressed)) : [pressed];
    return { cards, drop: () => sendMove(pressed) };
  });

/** @param {Element} part */
const pileAround = (part) => /** @type {HTMLElement} */ (part.parentElement);

/** The pile that a dragged card is most likely meant for. @param {HTMLElement} card @param {HTMLElement[]} others */
function pileUnder(card, others) {
  const piles = [pileAround(card), ...others];
  const boxes = piles.map((pile) => pile.getBoundingClientRect());
  return piles[landings(faceOf(card).getBoundingClientRect(), boxes, 0).find(Boolean) ?? -1];
}

/** @param {HTMLElement} press @param {HTMLElement} [card] An empty stock has none to carry. */
function dropOnWaste(press, card) {
  if (!card || pileUnder(card, findAll(".waste", boardOf(press)))) press.click();
}

/** @param {HTMLElement} card @returns {boolean} Whether a move was sent, so the card should stay where it was dropped. */
function sendMove(card) {
  const drops = dropsFor(card);
  const pile = pileUnder(card, drops.map(pileAround));
  const drop = drops.find((button) => pileAround(button) === pile);
  radioOf(card).checked = true;
  if (drop) drop.click();
  else putDown(boardOf(card));
  return !!drop;
}
