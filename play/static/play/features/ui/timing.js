// Keeps a feature's work out from between a tap and the frame that answers it.

/** Long enough for a card's slide, and for the next of some quick taps. */
export const LULL_MS = 300;

/** @param {() => void} work */
export const afterFrame = (work) => requestAnimationFrame(() => setTimeout(work));
