// All that the rest of the program may do to the board. Nothing outside this folder sees its markup.

/** @import { Position } from "../engine/position.js" */
/** @import { Move } from "../engine/rules.js" */
/** @import { Change } from "../game/game.js" */
/** @import { Box } from "./layout.js" */
import { pilesOf, STOCK } from "../engine/piles.js";
import { find, setAttribute } from "../lib/dom.js";
import { drawn, drawPosition, layout, shown } from "./cards.js";
import { cancelTouch } from "./gesture.js";
import { keepingFocus } from "./keyboard.js";
import { clearMarks, markMove } from "./marks.js";
import { cardElements, control, focusPiles, pileArea, pileElements, root } from "./markup.js";
import { faceOf, movesFreely } from "./motion.js";
import { announce, hush, note, say } from "./notes.js";

const countStock = () => (pileElements[STOCK].dataset.left = `${shown.stock.length}`);

export const view = {
  say,
  hush,
  announce,
  clearMarks,
  focus: focusPiles,
  hasFocus: () => pileArea.contains(document.activeElement),

  /**
   * Show any position. Unless it is the game's own, the piles take no moves.
   * @param {Position} position @param {Change} [change] @param {Move} [move] The focus follows its card.
   */
  show(position, change = "play", move = "") {
    cancelTouch();
    clearMarks();
    hush();
    keepingFocus(() => drawPosition(position, change), cardElements[move.slice(0, 2)]);
    requestAnimationFrame(() => setTimeout(countStock, 20));
  },

  /** Light a move of the position on show, and keep the note off it. @param {Move} move */
  mark(move, losing = false) {
    const lit = markMove(move, losing);
    if (!note) return;
    const { top, right, bottom, left } = note.getBoundingClientRect();
    const boxes = lit.map((card) => card.getBoundingClientRect()).sort((a, b) => b.top - a.top);
    let lift = 0;
    for (const box of boxes.filter((box) => box.left < right && box.right > left)) {
      if (box.top < bottom - lift && box.bottom > top - lift) lift = bottom - box.top + 6;
    }
    const room = top - pileArea.getBoundingClientRect().top;
    note.style.transform = `translateY(${-Math.min(lift, room)}px)`;
  },

  /** Add a line to the note, which may be offering a replaced game back. @param {Node} line */
  alsoSay: (line) => (note ? note.prepend(line) : say(line, null)),

  /** Show Finish, or not, until the game next changes. @param {boolean} offered */
  offerFinish: (offered) => (control("finish").hidden = !offered),

  /** Keep a button at the foot of the felt, under the notes. @param {Node} button */
  offer: (button) => control("finish").after(button),

  /** Put a panel beside the felt. It takes its room from there, so it covers no card. @param {Node} panel */
  dock: (panel) => find(".stage", root).append(panel),

  /** Lay something over the felt. @param {Node} sheet */
  overlay: (sheet) => pileArea.after(sheet),

  /** Put a dot on a control, or take it off. @param {string} action @param {string | false} why */
  flag: (action, why) => setAttribute(control(action), "title", why),

  /** @param {boolean} hidden */
  hideCards: (hidden) => pileArea.classList.toggle("paused", hidden),

  /** Where the cards and piles on show lie. */
  places: () => ({ drawn, layout }),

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
    pileArea.classList.add("spread");
    const size = { width: layout.cardWidth, height: layout.cardHeight };
    for (const [index, card] of pilesOf(shown).flat().reverse().entries()) {
      faceOf(cardElements[card]).animate(...path({ ...drawn[card], ...size }, index, layout));
    }
  },
};

/** @typedef {typeof view} View */
