// Draws a position where the layout says, and reads nothing back from the page.
// A face-down element says nothing of its card.

/** @import { Card, Cards } from "../engine/cards.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Change } from "../game/game.js" */
/** @import { Box, Layout, Shape } from "./layout.js" */
import { rankOf } from "../engine/cards.js";
import { FIRST_COLUMN, faceDownIn, pilesOf, STOCK, WASTE } from "../engine/piles.js";
import { isWon } from "../engine/position.js";
import { limitOf, mayTurnOver, passesLeft } from "../engine/rules.js";
import { cardLabel, pileLabel, slotLabel } from "../engine/words.js";
import { setAttribute, setText } from "../lib/dom.js";
import { layOut, MARGIN, placesIn } from "./layout.js";
import { cardElements, messageArea, pileArea, pileElements, slots } from "./markup.js";
import { faceOf, slide } from "./motion.js";

/** The position on show, which need not be the game's. @type {Position} */
export let shown;
/** @type {Layout} */
export let layout;
/** Each card as it was last drawn. @type {Record<Card, Box & {pile: number, classes: string, look: string, buried: boolean}>} */
export const drawn = {};
/** What each pile held then, so that a move touches only a few. @type {string[]} */
let contents = [];

/** Fit the felt. The stylesheet says which shape suits the screen and how large text is. */
export function measure() {
  const style = getComputedStyle(pileArea);
  const shape = /** @type {Shape} */ (style.getPropertyValue("--shape").trim());
  const { clientWidth, clientHeight } = pileArea;
  const textScale = Number.parseFloat(style.fontSize) / 16;
  layout = layOut(clientWidth, clientHeight, shape, style.direction === "rtl", textScale);
  pileArea.style.setProperty("--w", `${layout.cardWidth}px`);
  layout.piles.forEach(({ x, y, width, height }, pile) => {
    pileElements[pile].style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  });
  contents = [];
  if (shown) drawPosition(shown, "resume");
}

/** @param {Position} position @param {Change} change How to get there; `resume` is at once. */
export function drawPosition(position, change) {
  const piles = pilesOf(position);
  if (change === "deal" || pileArea.classList.contains("spread")) {
    for (const animation of pileArea.getAnimations({ subtree: true })) animation.finish();
  }
  pileArea.classList.toggle("spread", change === "finish");
  if (change === "deal") contents = [];
  shown = position;
  const moved = piles.flatMap((cards, pile) => drawPile(pile, cards, change));
  if (change === "finish") moved.sort(([a], [b]) => rankOf(a) - rankOf(b));
  // Row by row, as a dealer does.
  if (change === "deal") moved.sort(([a], [b]) => drawn[a].y - drawn[b].y);
  leaveRoomForMessages();
  const stagger = change === "deal" ? 22 : change === "finish" ? 45 : 0;
  moved.forEach(([card, from, turns], index) => {
    slide(
      cardElements[card],
      from.x - drawn[card].x,
      from.y - drawn[card].y,
      index * stagger,
      turns,
    );
  });
}

/** Tell the stylesheet where the cards end, so that a long message stops short of them. */
function leaveRoomForMessages() {
  const { y } = layout.piles[FIRST_COLUMN];
  const ends = shown.columns.map((cards) => {
    const last = drawn[cards[cards.length - 1]];
    return last ? last.y + last.height : y + layout.cardHeight;
  });
  const allUp = isWon(shown);
  messageArea.classList.toggle("all-up", allUp);
  messageArea.style.setProperty("--cards-end", `${allUp ? y : Math.max(...ends) + MARGIN}px`);
}

/** @param {number} pile @param {Cards} cards @param {Change} change @returns The cards to slide, and from where. */
function drawPile(pile, cards, change) {
  /** @type {[card: Card, from: Box, turns: boolean][]} */
  const moved = [];
  const [element, slot] = [pileElements[pile], slots[pile]];
  const down = faceDownIn(shown, pile);
  const spent = pile === STOCK && !cards[0] && mayTurnOver(shown);
  const passes = pile === STOCK && !!limitOf(shown.rules) && passesLeft(shown);
  const now = `${down} ${spent} ${passes} ${cards}`;
  if (now === contents[pile]) return moved;
  contents[pile] = now;
  const { places, rank } = placesIn(layout, shown, pile, cards.length);
  element.style.fontSize = `${rank}px`;
  element.classList.toggle("spent", spent);
  setAttribute(element, "data-passes", passes);
  setAttribute(element, "aria-label", pileLabel(shown, pile));
  const isButton = pile === STOCK || !cards[0];
  describe(slot, isButton ? "button" : "", slotLabel(shown, pile));

  cards.forEach((card, depth) => {
    const [cardElement, place, was] = [cardElements[card], places[depth], drawn[card]];
    const above = cards.length - 1 - depth;
    const fanned = pile === WASTE && above > 0 && above < shown.rules.draw;
    const role =
      depth < down ? "" : pile >= FIRST_COLUMN || !above ? "button" : fanned ? "img" : "";
    // Covered cards are not drawn, except one that shows while those above it slide. Backs are all
    // alike, so the stock draws its bottom two, which seldom change, and a card just come back.
    const buried =
      pile === STOCK
        ? depth > 1 && (above > 0 || !was?.pile)
        : pile < FIRST_COLUMN && above > (pile === WASTE ? shown.rules.draw : 1);
    const face = depth < down ? "down" : `${card[1]} r${rankOf(card)}`;
    const classes = `card ${face}${fanned ? " fan" : ""}`;
    const look = `${classes} ${role && [pile, above]} ${place.width} ${place.height}`;
    drawn[card] = { ...place, pile, classes, look, buried };

    const there = element.children[depth + 1];
    if (there !== cardElement) element.insertBefore(cardElement, there ?? null);
    if (role || pile !== was?.pile || change !== "play") hideIfBuried(card);
    if (look !== was?.look) {
      // A card that only changes size keeps its marks.
      if (classes !== was?.classes) cardElement.className = classes;
      setAttribute(cardElement, "data-card", depth >= down && card);
      setText(faceOf(cardElement), depth < down ? "" : card[0].replace("T", "10"));
      describe(cardElement, role, role && cardLabel(card, pile, above));
      cardElement.style.width = `${place.width}px`;
      cardElement.style.height = `${place.height}px`;
    }

    if (!was || change === "resume" || (buried && change !== "finish")) return;
    // During a finish, a card from the stock must be visible while it waits to move.
    const turns = !!role && was.look.includes("down") && (change !== "finish" || was.pile === pile);
    if (change === "deal") {
      if (pile !== STOCK) moved.push([card, layout.piles[STOCK], !!role]);
    } else if (
      turns ||
      was.pile !== pile ||
      (pile === WASTE && role && was.x + was.y !== place.x + place.y)
    ) {
      moved.push([card, was, turns]);
    }
  });
  return moved;
}

/** Stop drawing a card that others cover. Nothing visible changes, so it can wait. @param {Card} card */
export const hideIfBuried = (card) =>
  setAttribute(cardElements[card], "data-buried", drawn[card].buried && "");

/** @param {HTMLElement} element @param {string} role Empty hides it from screen readers. @param {string} label */
function describe(element, role, label) {
  setAttribute(element, "role", role || null);
  setAttribute(element, "aria-label", !!role && label);
  if (role !== "button") element.removeAttribute("tabindex");
  else if (!element.hasAttribute("tabindex")) element.tabIndex = -1;
}
