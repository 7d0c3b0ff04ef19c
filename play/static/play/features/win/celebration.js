/** @import { Box } from "../../board/layout.js" */
/** @import { View } from "../../board/view.js" */

const DANCE_MS = 4500;

/** @param {View} view @param {HTMLElement} _panel The news of the win, already on the felt. */
export function celebrate(view, _panel) {
  view.animateCards(wheel);
}

/**
 * The deck streams off the foundations, wheels round the felt, and returns.
 * @param {Box} card @param {number} index @param {{width: number, height: number}} felt
 * @returns {[Keyframe[], KeyframeAnimationOptions]}
 */
function wheel({ x, y, width, height }, index, felt) {
  const reach = [felt.width / 2 - height * 0.55, felt.height / 2 - height * 0.55];
  const round = Array.from({ length: 41 }, (_, step) => {
    const turns = step / 40;
    const left = felt.width / 2 + reach[0] * Math.sin(turns * 2 * Math.PI) - x - width / 2;
    const top = felt.height / 2 - reach[1] * Math.cos(turns * 2 * Math.PI) - y - height / 2;
    const transform = `translate(${left}px,${top}px) rotate(${turns}turn)`;
    return { transform, offset: 0.1 + turns * 0.8 };
  });
  const [start, end] = [0, 1].map((turns) => ({ transform: `translate(0) rotate(${turns}turn)` }));
  const timing = { duration: DANCE_MS * 0.55, delay: (index / 52) * DANCE_MS * 0.45 };
  return [[start, ...round, end], timing];
}
