// What a press on the piles means. Taps, drags, clicks and keys all end here.

import { DRAW, refusal } from "../engine/moves.js";
/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Grip } from "./gesture.js" */
import { cardName } from "../engine/names.js";
import {
  FIRST_COLUMN,
  FOUNDATIONS,
  liftable,
  likeliestMove,
  moveTo,
  runOf,
  STOCK,
  stockFace,
  WASTE,
} from "../engine/piles.js";
import { REFUSALS } from "../engine/words.js";
import { gettext } from "../lib/built.js";
import { drawn, layout, shown } from "./cards.js";
import { closeness, landings, listenForGestures } from "./gesture.js";
import { inPlay } from "./in-play.js";
import { advised, clearMarks, held, markHeld } from "./marks.js";
import { cardElements, pileArea, pileElements } from "./markup.js";
import { announce, say } from "./messages.js";
import { shake } from "./motion.js";
import { game } from "./page-game.js";

/** @typedef {{pile: number, card: Card, faceDown: boolean}} Spot `card` is empty if none lifts there. */

/** Whether a double tap's first tap moved a card. If so, the second must not move the next one. */
let tapMoved = true;

/** @param {(action: string) => void} act */
export function listenToPointer(act) {
  listenForGestures(pileArea, (down) => gripAt(down, act));
  // A screen reader sends a click with no touch before it.
  pileArea.onclick = ({ target }) => {
    const spot = spotAt(target);
    if (spot) press(spot, game.options.oneTap);
  };
  pileArea.oncontextmenu = (event) => event.preventDefault();
  // Not the context menu's event, which a resting finger sends too.
  pileArea.onpointerdown = ({ button }) => {
    if (button === 2) act("safe");
  };
}

/** Null while the cards are only to be looked at. @param {EventTarget | null} target @returns {Spot | null} */
export function spotAt(target) {
  const element = /** @type {HTMLElement} */ (target);
  const pile = pileElements.findIndex((candidate) => candidate.contains(element));
  if (pile < 0 || !inPlay) return null;
  // Any touch on the waste's fan takes its top card.
  const card = pile < FIRST_COLUMN ? liftable(shown, pile)[0] : element.dataset.card;
  return { pile, card: card ?? "", faceDown: element.classList.contains("down") };
}

/** @param {PointerEvent} down @param {(action: string) => void} act @returns {Grip | null} */
function gripAt(down, act) {
  const spot = spotAt(down.target === pileArea ? beside(down) : down.target);
  if (!spot) {
    if (held) clearMarks();
    return null;
  }
  const { pile, card } = spot;
  const run =
    pile === STOCK && shown.stock[0] ? [stockFace(shown)] : card ? runOf(shown, card) : [];
  return {
    cards: run.map((lifted) => cardElements[lifted]),
    tap(repeated) {
      if (!repeated || pile === STOCK) tapMoved = press(spot, game.options.oneTap);
      else if (!tapMoved && card) tapMoved = playBest(card);
      else if (!tapMoved && !spot.faceDown) act("safe");
    },
    drop(x, y) {
      const from = drawn[card] ?? layout.piles[pile];
      const [width, height] = [layout.cardWidth, layout.cardHeight];
      const near = landings({ x: from.x + x, y: from.y + y, width, height }, layout.piles, pile);
      if (pile === STOCK && near.includes(WASTE)) tryMove(DRAW);
      else if (card) dropOn(spot, near);
      else if (spot.faceDown) say(REFUSALS.FACE_DOWN);
    },
  };
}

/** The card or pile that a press in a gap only just missed. @param {PointerEvent} down */
function beside({ offsetX: x, offsetY: y }) {
  const finger = { x: x - 3, y, width: 6, height: 0.1 };
  const card = Object.keys(drawn).find((card) => closeness(finger, drawn[card]) > 0);
  return card
    ? cardElements[card]
    : pileElements[layout.piles.findIndex((box) => closeness(finger, box) > 0)];
}

/** Play to the nearest pile that takes the card, or say why the nearest doesn't. @param {Spot} spot @param {number[]} near */
function dropOn({ pile: source, card }, near) {
  clearMarks();
  const targets = near.filter((pile) => pile >= FOUNDATIONS && pile !== source);
  const target = targets.find((pile) => !refusal(shown, moveTo(card, pile))) ?? near[0];
  if (targets.includes(target)) tryMove(moveTo(card, target));
}

/**
 * @param {Spot} spot
 * @param {boolean} atOnce Whether a card goes straight to its best place, or is picked first.
 * @returns {boolean} Whether a card moved.
 */
export function press({ pile, card, faceDown }, atOnce) {
  const picked = held;
  if (atOnce && card && !picked) return playBest(card);
  const advice = advised;
  clearMarks();
  if (pile === STOCK) return tryMove(DRAW);
  if (picked && pile !== WASTE && pile !== drawn[picked].pile) return tryMove(moveTo(picked, pile));
  if (card && card !== picked) {
    markHeld(card, advice);
    announce(gettext("%(card)s picked. Choose where it goes.", { card: cardName(card) }));
  } else if (picked) {
    announce(gettext("Put back."));
  } else if (faceDown) {
    say(REFUSALS.FACE_DOWN);
  }
  return false;
}

/** Play a card where the hint says, or else to its likeliest place. @param {Card} card */
export function playBest(card) {
  const move = advised.startsWith(card) ? advised : likeliestMove(shown, card);
  clearMarks();
  if (move) return tryMove(move);
  for (const lifted of runOf(shown, card)) shake(cardElements[lifted]);
  say(gettext("%(card)s has nowhere to go.", { card: cardName(card) }));
  return false;
}

/** Play a move, or say why not. @param {Move} move @returns {boolean} Whether it was played. */
export function tryMove(move) {
  const reason = inPlay ? inPlay.play(move) : "OVER";
  if (reason === "TOO_LONG") say(gettext("This game is too long to go on. Undo or restart it."));
  else if (reason && REFUSALS[reason]) say(REFUSALS[reason]);
  return !reason;
}
