// Moves that need no thought: cards that can safely go up, and the way to a certain win.

/** @import { Position } from "./position.js" */
/** @import { Move } from "./moves.js" */
import { isSafe, searchKey, steps } from "./lookahead.js";
import { DRAW, finishingMoves, fitsFoundation, moveOf, play, topOf } from "./moves.js";
import { canFinish, goneUp, inStock } from "./position.js";

const FINISH_BUDGET = 150; // positions to search from; draw 1 never needs more than 76

/** Every safe card to its foundation, until auto-finish is possible. @param {Position} position */
export function safeMoves(position) {
  /** @type {Move[]} */
  const moves = [];
  for (let at = position; !canFinish(at); at = play(at, topOf(moves))) {
    // In draw 2 and 3, taking a card from the waste regroups the packets behind it.
    const tops = [...at.columns, at.rules.draw === 1 ? at.waste : []].map(topOf);
    const card = tops.find((top) => top && fitsFoundation(at, top) && isSafe(at, top));
    if (!card) break;
    moves.push(moveOf(card));
  }
  return moves;
}

/**
 * Moves that win, once no column card is face down. Empty if the budget finds none.
 * It looks for a way to empty the stock and waste, always from the position nearest to a win.
 * @param {Position} position @returns {Move[]}
 */
export function certainWin(position) {
  if (position.hidden.some(Boolean)) return [];
  const seen = new Set([searchKey(position)]);
  const queue = [{ left: 0, at: position, moves: /** @type {Move[]} */ ([]) }];
  for (let looked = 0; queue.length && looked < FINISH_BUDGET; looked++) {
    const best = queue.reduce((a, b) =>
      (b.left - a.left || b.moves.length - a.moves.length) < 0 ? b : a,
    );
    const [{ at, moves }] = queue.splice(queue.indexOf(best), 1);
    if (!inStock(at)) return moves.concat(finishingMoves(at));
    for (const { presses, move, after } of steps(at, true)) {
      const key = searchKey(after);
      if (seen.has(key)) continue;
      seen.add(key);
      const left = inStock(after) - goneUp(after);
      queue.push({ left, at: after, moves: moves.concat(Array(presses).fill(DRAW), move) });
    }
  }
  return [];
}
