// All that a feature may do to the board. Nothing outside this folder sees its markup.

/** @import { Move } from "../engine/moves.js" */
/** @import { Box } from "./layout.js" */
/** @import { Parts } from "./parts.js" */
import { targetOf } from "../engine/advice.js";
import { DRAW, topOf } from "../engine/moves.js";
import { pilesOf, STOCK, stockFace } from "../engine/piles.js";
import { findAll, setAttribute } from "../lib/dom.js";
import { faceOf, movesFreely } from "./motion.js";

/** @param {Parts} parts */
export const viewOf = ({ open, now, setMarks, control, cardElements, pileArea, slots }) => ({
  ...open,
  hasFocus: () => pileArea.contains(document.activeElement),

  /**
   * Light what a move takes and where it goes, and keep the note off both.
   * @param {Move} move @param {boolean} [losing] It must then not look like a hint.
   */
  mark(move, losing = false) {
    const { shown, note } = now();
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
    if (!note) return;
    const { top, right, bottom, left } = note.getBoundingClientRect();
    const boxes = lit.map((card) => card.getBoundingClientRect()).sort((a, b) => b.top - a.top);
    let lift = 0;
    for (const box of boxes.filter((box) => box.left < right && box.right > left)) {
      if (box.top < bottom - lift && box.bottom > top - lift) lift = bottom - box.top + 6;
    }
    const room = top - pileArea.getBoundingClientRect().top;
    // With no room above, it would only cover more.
    note.style.transform = lift <= room ? `translateY(${-lift}px)` : "";
  },

  /** Add a line to the note, which may be offering a replaced game back. @param {Node} line */
  alsoSay: (line) => (now().note ? now().note?.prepend(line) : open.say(line, null)),

  /** Go on from the note's last sentence. @param {string} words */
  addWords: (words) => now().note?.lastElementChild?.before(` ${words}`),

  /** Show Finish, or not, until the game next changes. @param {boolean} offered */
  offerFinish: (offered) => (control("finish").hidden = !offered),

  /** Keep a button at the foot of the felt, under the notes. @param {Node} button */
  offer: (button) => control("finish").after(button),

  /** Put a panel beside the felt. It takes its room from there, so it covers no card. @param {Node} panel */
  dock: (panel) => pileArea.closest(".stage")?.append(panel),

  /** Lay something over the felt. @param {Node} sheet */
  overlay: (sheet) => pileArea.after(sheet),

  /**
   * Give a control a tooltip. A finger sees none, so a shortcut gets a dot, and a tool a brief tag.
   * @param {string} action @param {string | false} why @param {string | null} [tag]
   */
  flag(action, why, tag = null) {
    setAttribute(control(action), "title", why);
    setAttribute(control(action), "data-tag", why && tag);
  },

  /** Light a shortcut whose game is on the board. @param {string} action @param {boolean} isCurrent */
  markCurrent: (action, isCurrent) => setAttribute(control(action), "aria-current", isCurrent),

  /** While the board shows a position that isn't the game's, the controls do nothing. @param {boolean} off */
  switchControlsOff(off) {
    for (const each of findAll("[data-board] [data-action]")) each.toggleAttribute("disabled", off);
  },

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
