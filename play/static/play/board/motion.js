// Motion only follows the state: a card is already in its pile while its face slides there.
// Only transforms are animated, since they run off the main thread. Every board uses this.

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const SLIDE_MS = 170;

/** @type {Map<HTMLElement, {flight: Animation, x: number, y: number}>} */
const flights = new Map();

export const movesFreely = () =>
  !(stillness.matches || document.documentElement.classList.contains("reduce-motion"));

/** @param {Element} card */
export const faceOf = (card) => /** @type {HTMLElement} */ (card.firstElementChild);

/** @param {number} x @param {number} y */
const shifted = (x, y) => `translate(${x}px,${y}px)`;

/**
 * Slide a card to its place from the offset (x, y). One already sliding goes on from where it is.
 * @param {HTMLElement} card @param {number} x @param {number} y @param {number} [delay]
 * @param {boolean} [turns] It turns face up on the way. While it waits its turn, it is edge on.
 */
export function slide(card, x, y, delay = 0, turns = false) {
  if (!movesFreely()) return;
  const face = faceOf(card);
  const earlier = flights.get(face);
  if (earlier) {
    const left = 1 - (earlier.flight.effect?.getComputedTiming().progress ?? 1);
    [x, y] = [x + earlier.x * left, y + earlier.y * left];
    earlier.flight.cancel();
  }
  // Of cards that wait their turn, the next to leave is on top.
  face.style.zIndex = `${9999 - delay}`;
  const flight = face.animate(
    { transform: [shifted(x, y) + (turns ? `scaleX(${delay ? 0 : 0.5})` : ""), "none"] },
    { duration: SLIDE_MS, delay, fill: "backwards", easing: "ease-out" },
  );
  flights.set(face, { flight, x, y });
  flight.onfinish = flight.oncancel = () => {
    if (flights.get(face)?.flight !== flight) return;
    flights.delete(face);
    face.removeAttribute("style");
  };
}

/** Hold dragged cards at the offset (x, y). @param {HTMLElement[]} cards @param {number} x @param {number} y */
export function carry(cards, x, y) {
  // The waste's next card, until now seen only by its corner, shows its whole face.
  cards[0]?.previousElementSibling?.classList.replace("fan", "bared");
  for (const card of cards) {
    card.classList.add("carried");
    card.style.transform = shifted(x, y);
  }
}

/** Let a carried card slide from where it is to its place. @param {HTMLElement} card */
export function putBack(card) {
  if (!card.style.transform) return;
  const { e: x, f: y } = new DOMMatrix(card.style.transform);
  card.classList.remove("carried");
  card.previousElementSibling?.classList.replace("bared", "fan");
  card.style.transform = "";
  slide(card, x, y);
}

/** @param {HTMLElement} card */
export function shake(card) {
  const transform = [0, -4, 4, -3, 2, 0].map((x) => shifted(x, 0));
  if (movesFreely()) faceOf(card).animate({ transform }, 260);
}
