// The deck opens into a turning wreath round the news of a win, then goes home.

/** @import { Box } from "../../board/layout.js" */
/** @import { View } from "../../board/view.js" */

const DANCE_MS = 3400;
/** Shares of that time: between one rank's start and the next's, and a card's way out or back. */
const RANK_APART = 0.012;
const WAY = 0.16;
/** How far the wreath would turn in the whole time, in turns. */
const SPIN = 0.5;

/**
 * The panel is only its heading until the cards rest, or the player presses something.
 * @param {View} view @param {HTMLElement} panel The news of the win, already in the message area.
 */
export async function celebrate(view, panel) {
  view.animateCards(wreath);
  panel.classList.add("brief");
  const ended = new AbortController();
  await new Promise((end) => {
    view.atRest().then(end);
    for (const type of ["click", "keydown"]) addEventListener(type, end, { signal: ended.signal });
  });
  ended.abort();
  panel.classList.remove("brief");
}

/**
 * @param {Box} card @param {number} index Each suit's king comes first.
 * @param {{width: number, height: number}} felt
 * @returns {[Keyframe[], KeyframeAnimationOptions]}
 */
function wreath({ x, y, width, height }, index, felt) {
  const radius = (Math.min(felt.width, felt.height) - height) / 2 - 6;
  const middle = `${(felt.width - width) / 2 - x}px,${(felt.height - height) / 2 - y}px`;
  const leaves = (index % 13) * RANK_APART;
  const [joins, parts] = [leaves + WAY, 1 - leaves - WAY];
  /** @param {number} offset */
  const angle = (offset) => SPIN * offset - index / 52;
  /** @param {number} offset */
  const inWreath = (offset) => ({
    offset,
    transform: `translate(${middle}) rotate(${angle(offset)}turn) translateY(${-radius}px)`,
  });
  /** Upright by the shorter way. @param {number} offset @param {number} from */
  const home = (offset, from) => ({
    offset,
    easing: "ease-in-out",
    transform: `translate(0,0) rotate(${Math.round(angle(from))}turn) translateY(0)`,
  });
  const out = [home(0, joins), home(leaves, joins), inWreath(joins)];
  const back = [{ ...inWreath(parts), easing: "ease-in-out" }, home(1 - leaves, parts)];
  return [[...out, ...back, home(1, parts)], { duration: DANCE_MS }];
}
