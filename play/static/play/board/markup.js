// The elements of `templates/play/board.html`, and the 52 cards, which last as long as the page.

/** @import { Card } from "../engine/cards.js" */
import { DECK } from "../engine/cards.js";
import { find, findAll, h } from "../lib/dom.js";

export const root = find("[data-board]");
export const pileArea = find(".piles", root);
export const pileElements = findAll(".pile", root);
export const messageArea = find(".messages", root);
export const slots = findAll(".slot", root);

/** @type {Record<Card, HTMLElement>} */
export const cardElements = {};
for (const card of DECK) {
  cardElements[card] = h("div", {}, h("span", { className: "face", "aria-hidden": "true" }));
}

/** @param {string} action */
export const control = (action) => find(`[data-action="${action}"]`, root);

export const focusPiles = () => find('[tabindex="0"]', pileArea)?.focus({ preventScroll: true });
