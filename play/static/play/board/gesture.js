// Tells taps, repeated taps and drags apart, for one pointer at a time. Every board uses this.

/** @import { Box } from "./layout.js" */
import { carry, putBack } from "./motion.js";

const DOUBLE_TAP_MS = 300;
const WOBBLE_PX = 20;

/**
 * What a board does with a press on its piles.
 * @typedef {object} Grip
 * @property {HTMLElement[]} cards Those that a drag carries.
 * @property {(repeated: boolean) => void} [tap] Without it, a tap is the browser's own click.
 * @property {(x: number, y: number) => unknown} drop The cards stay there if it returns true.
 */

/** @type {{down: PointerEvent, grip: Grip, reach: number, repeated: boolean} | null} */
let touch = null;
/** The last `pointerup` that ended a tap or a drag. @type {PointerEvent | undefined} */
let answered;

/** @param {MouseEvent} a @param {MouseEvent} b */
const apart = (a, b) => Math.hypot(a.pageX - b.pageX, a.pageY - b.pageY);

/** Whether a press is the second of a double tap. @param {PointerEvent} down @param {PointerEvent} [up] */
export const repeats = (down, up) =>
  down.pointerType !== "mouse" &&
  !!up &&
  down.timeStamp - up.timeStamp < DOUBLE_TAP_MS &&
  apart(down, up) < WOBBLE_PX;

export function cancelTouch() {
  if (!touch) return;
  touch.grip.cards.forEach(putBack);
  // The pointer may still be down, and lifting it must not count as a click.
  touch.grip = { cards: [], tap() {}, drop() {} };
}

/** @param {HTMLElement} area @param {(down: PointerEvent) => Grip | null} gripAt */
export function listenForGestures(area, gripAt) {
  area.addEventListener("pointerdown", (down) => {
    if (down.button || !down.isPrimary) return;
    cancelTouch();
    const grip = gripAt(down);
    touch = grip && { down, grip, reach: 0, repeated: repeats(down, answered) };
    answered = undefined;
  });
  // For a mouse, the system's own setting decides what is a double-click.
  area.addEventListener("mousedown", ({ detail }) => {
    if (touch && detail > 1) touch.repeated = true;
  });
  // Drop the click that follows a handled gesture. On touch that also saves a hit test and a focus.
  /** @param {Event} event */
  const swallow = (event) => {
    if (!answered || event.timeStamp - answered.timeStamp > 100 || !event.cancelable) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // Turn the browser's own gestures off while a finger holds cards. They would delay the frame
  // after a tap, and after a flick would swallow the next tap on any button.
  /** @param {TouchEvent} event */
  const claim = (event) => {
    const holds = touch?.grip.cards[0] && (touch.grip.tap || touch.reach >= WOBBLE_PX);
    const zooms = event.touches[1] || visualViewport?.scale !== 1;
    if (holds && !zooms && event.cancelable) event.preventDefault();
  };
  area.addEventListener("touchstart", claim, { passive: false });
  area.addEventListener("touchmove", claim, { passive: false });
  area.addEventListener("touchend", swallow, { passive: false });
  area.addEventListener("click", swallow, true);
  addEventListener("pointermove", followPointer);
  addEventListener("pointerup", liftPointer);
  addEventListener("pointercancel", ({ isPrimary }) => isPrimary && cancelTouch());
  addEventListener("resize", cancelTouch);
}

/** @param {PointerEvent} event */
function followPointer(event) {
  if (event.pointerId !== touch?.down.pointerId) return;
  const { down, grip } = touch;
  touch.reach = Math.max(touch.reach, apart(event, down));
  if (touch.reach < (down.pointerType === "mouse" ? 3 : 8)) return;
  carry(grip.cards, event.pageX - down.pageX, event.pageY - down.pageY);
}

/** @param {PointerEvent} up */
function liftPointer(up) {
  if (up.pointerId !== touch?.down.pointerId) return;
  const { down, grip, reach, repeated } = touch;
  const dragged = Math.max(reach, apart(up, down)) >= WOBBLE_PX;
  if (!dragged) grip.tap?.(repeated);
  else if (grip.drop(up.pageX - down.pageX, up.pageY - down.pageY) === true) touch = null;
  if (dragged || grip.tap) answered = up;
  cancelTouch();
  touch = null;
}

/**
 * The piles that a dropped card may be meant for, the likeliest first: by how much it overlaps
 * them, and then those within half a card. None if it is all but back in its place.
 * @param {Box} card @param {Box[]} piles @param {number} source
 */
export function landings(card, piles, source) {
  const near = piles
    .map((box, pile) => ({ pile, fit: closeness(card, box) }))
    .filter(({ fit }) => fit > -card.width / 2)
    .sort((a, b) => b.fit - a.fit);
  const home = near[0]?.pile === source && (near[1]?.fit ?? 0) < (card.width * card.height) / 8;
  return home ? [] : near.map(({ pile }) => pile);
}

/** The area two boxes share, or else minus the distance between them. @param {Box} a @param {Box} b */
export function closeness(a, b) {
  const x = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const y = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return x > 0 && y > 0 ? x * y : -Math.hypot(Math.min(x, 0), Math.min(y, 0));
}
