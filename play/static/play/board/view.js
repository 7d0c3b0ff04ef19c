// All that a feature may do to the board. Nothing outside this folder sees its markup.

import { DRAW, topOf } from "../engine/moves.js";
/** @import { Move } from "../engine/moves.js" */
/** @import { Box } from "./layout.js" */
/** @import { Parts } from "./parts.js" */
import { pilesOf, STOCK, stockFace, targetOf } from "../engine/piles.js";
import { setAttribute } from "../lib/dom.js";
import { faceOf, movesFreely } from "./motion.js";
import { Panel } from "./panel.js";

/** @param {Parts} parts */
export const viewOf = ({
  open,
  now,
  setMarks,
  control,
  cardElements,
  messageArea,
  pileArea,
  slots,
}) => ({
  ...open,
  panel: new Panel(messageArea, open),
  hasFocus: () => pileArea.contains(document.activeElement),

  /**
   * Highlight what a move takes and where it goes.
   * @param {Move} move @param {boolean} [losing] It must then not look like a hint.
   */
  mark(move, losing = false) {
    const { shown } = now();
    /** @param {number} pile */
    const topIn = (pile) =>
      cardElements[pile === STOCK ? stockFace(shown) : topOf(pilesOf(shown)[pile])] ?? slots[pile];
    const lit =
      move === DRAW ? [topIn(STOCK)] : [cardElements[move.slice(0, 2)], topIn(targetOf(move))];
    setMarks(lit, losing ? "" : move);
    lit.forEach(({ classList }, index) => {
      classList.add(index ? "target" : "hinted");
      classList.toggle("losing", losing);
    });
  },

  /** Show Finish, or not, until the game next changes. @param {boolean} offered */
  offerFinish: (offered) => (control("finish").hidden = !offered),

  /** Keep something in the message area, under any note or panel, until it is removed. @param {Node} element */
  keep: (element) => messageArea.append(element),

  /** Give a control a tooltip, and a dot because touch screens show no tooltips. @param {string} action @param {string | false} why */
  flag: (action, why) => setAttribute(control(action), "title", why),

  /** Highlight a control whose game is on the board. @param {string} action @param {boolean} isCurrent */
  markCurrent: (action, isCurrent) => setAttribute(control(action), "aria-current", isCurrent),

  /** Put something in place of the board's top bar, until it is removed. @param {Node} element */
  head: (element) => pileArea.parentElement?.before(element),

  /** @param {boolean} hidden */
  hideCards: (hidden) => pileArea.classList.toggle("paused", hidden),

  /** Where the cards and piles on show lie. */
  places: () => ({ drawn: now().drawn, layout: now().layout }),

  /** Unless motion is reduced. @param {string} card @param {PropertyIndexedKeyframes} frames @param {number} ms */
  animateCard: (card, frames, ms) =>
    movesFreely() && faceOf(cardElements[card]).animate(frames, ms),

  /** Resolves when no card is moving. */
  atRest: () =>
    Promise.allSettled(pileArea.getAnimations({ subtree: true }).map(({ finished }) => finished)),

  /**
   * Animate every card, the uppermost first, unless motion is reduced. The next move ends it.
   * @param {(card: Box, index: number, felt: {width: number, height: number}) => [Keyframe[], KeyframeAnimationOptions]} path
   */
  animateCards(path) {
    if (!movesFreely()) return;
    const { shown, drawn, layout } = now();
    pileArea.classList.add("spread");
    const size = { width: layout.cardWidth, height: layout.cardHeight };
    for (const [index, card] of pilesOf(shown).flat().reverse().entries()) {
      faceOf(cardElements[card]).animate(...path({ ...drawn[card], ...size }, index, layout));
    }
  },
});

/** @typedef {ReturnType<typeof viewOf>} View */
