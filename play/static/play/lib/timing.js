// Delays for work that must not slow the frame that answers a tap.

/** Long enough for a card's slide, and for the next of some quick taps. */
export const LULL_MS = 300;

/** Run once the next frame is on its way to the screen. @param {() => unknown} work */
export const afterFrame = (work) => requestAnimationFrame(() => setTimeout(work, 20));
