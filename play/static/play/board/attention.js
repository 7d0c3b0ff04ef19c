/** @import { Game } from "../game/game.js" */
/** @import { Parts } from "./parts.js" */

/**
 * Stop the clock while the board is hidden, scrolled away, behind a dialog or showing a review.
 * @param {Game} game @param {Parts} parts
 */
export function watchAttention(game, { root, showTime }) {
  let inView = true;
  const update = () => {
    game.setInSight(
      inView && !document.hidden && !document.querySelector("dialog[open],[data-reviewing]"),
    );
    showTime();
  };
  new IntersectionObserver(
    (entries) => {
      inView = entries[entries.length - 1].intersectionRatio >= 0.25;
      update();
    },
    { threshold: 0.25 },
  ).observe(root);
  new MutationObserver(update).observe(document.body, {
    subtree: true,
    attributeFilter: ["open", "data-reviewing"],
  });
  document.addEventListener("visibilitychange", update);
  addEventListener("pageshow", update);
  addEventListener("pagehide", () => game.setInSight(false));
}
