import { findAll } from "../lib/dom.js";

/**
 * The nearest match at or above an event's target, if that is inside a playable board.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function within(event, selector) {
  const { target } = event;
  return target instanceof Element && target.closest(".playable") ? target.closest(selector) : null;
}

/** @param {Element} part */
export function boardOf(part) {
  return /** @type {HTMLFormElement} */ (part.closest(".playable"));
}

/** @param {Element} card */
export function radioOf(card) {
  return /** @type {HTMLInputElement} */ (card.previousElementSibling);
}

/**
 * The buttons of the piles that a card could be tried on: all but its own.
 * @param {Element} card
 */
export function dropsFor(card) {
  return findAll(".drop", boardOf(card)).filter(
    (drop) => drop.parentElement !== card.parentElement,
  );
}

/** @param {Element} board */
export function putDown(board) {
  /** @type {HTMLInputElement} */ (board.querySelector(".no-card")).checked = true;
}
