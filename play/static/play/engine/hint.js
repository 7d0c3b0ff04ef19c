// Hints, from the cards that the player has seen: those face up, and the stock after one pass.
// A hint is the first move of a shortest line to lasting progress: a safe card on its foundation,
// a card turned up, or a card out of the stock. So following hints never goes in circles.
// With a limit on passes, they play what they can before each press, and never plan past one.

/** @import { Card } from "./cards.js" */
/** @import { Line, Step } from "./lookahead.js" */
/** @import { Position } from "./position.js" */
/** @import { Move } from "./moves.js" */
import { gettext } from "../lib/built.js";
import { isRed, rankOf } from "./cards.js";
import { columnFreed, inTheWay, isSafe, lastStep, shortestLines, steps } from "./lookahead.js";
import { DRAW, splitMove } from "./moves.js";
import { cardName } from "./names.js";
import { goneUp, inStock, knowsStock } from "./position.js";
import { limitOf, showsEveryCard } from "./rules.js";

/** @typedef {{move: Move, reason: string}} Hint The reason is a sentence in the page's language. */

const HINT_BUDGET = 200; // positions in one search; more would win more games, but slow a phone down

/**
 * A move worth making. Null doesn't prove that the game is lost.
 * @param {Position} position
 * @returns {Hint | null}
 */
export function hint(position) {
  const line =
    plainLine(position) ||
    lineToTurnUp(position) ||
    lineToPlayOn(position) ||
    cardToDrawFor(position);
  if (line) return { move: line[0].presses ? DRAW : line[0].move, reason: why(position, line) };
  if (knowsStock(position)) return null;
  return { move: DRAW, reason: gettext("Draw: the stock has cards that you haven't seen yet.") };
}

/** Whether a line may go through the stock: its cards are known, and presses cost nothing. @param {Position} position */
const pressesFreely = (position) => knowsStock(position) && !limitOf(position.rules);

/** One step that can do no harm, or that turns a card up. @param {Position} position */
function plainLine(position) {
  const first = steps(position, pressesFreely(position));
  let safe = first.filter((step) => goesUp(step) && isSafe(position, step.move.slice(0, 2)));
  if (pressesFreely(position) && !showsEveryCard(position.rules)) {
    // Taking a card out of packets regroups those behind it, which may spoil a better line.
    safe = safe.filter((step) => inStock(step.after) === inStock(position));
  }
  if (safe[0] && !safe[0].presses) return [safe[0]];
  const turning = first.filter((step) => columnFreed(position, step.after) >= 0);
  const lines = turning.map((step) => [step]);
  return deepest(position, lines) || (safe[0] && [safe[0]]);
}

/** @param {Position} position */
function lineToTurnUp(position) {
  /** @param {Position} at */
  function stepsFrom(at) {
    if (!showsEveryCard(at.rules)) return steps(at, pressesFreely(position));
    // Any stock card can be fetched later, so play one only if a blocking card could move onto its run.
    const blockers = inTheWay(at);
    return steps(at, pressesFreely(position), (card) => blockers.some((b) => leadsTo(card, b)));
  }
  if (!position.hidden.some(Boolean)) return null;
  return deepest(position, shortestLines(position, stepsFrom, HINT_BUDGET));
}

/**
 * With no card to turn up in sight: take one out of the stock, or else send one up.
 * @param {Position} position
 */
function lineToPlayOn(position) {
  const mayPress = pressesFreely(position);
  if (!mayPress && !limitOf(position.rules)) return null;
  /** @param {Position} at */
  const keepingFoundations = (at) =>
    steps(at, mayPress).filter((step) => goneUp(step.after) >= goneUp(at));
  /** @param {Position} at */
  const hasRisen = (at) => goneUp(at) > goneUp(position);
  return (
    bestBy(linesToTakeACard(position, mayPress), goneUp) ||
    bestBy(shortestLines(position, keepingFoundations, HINT_BUDGET, hasRisen), goneUp)
  );
}

/** With a limit, the one step that makes a press worth while, once the stock is known. @param {Position} position */
const cardToDrawFor = (position) =>
  limitOf(position.rules) &&
  knowsStock(position) &&
  linesToTakeACard(position, true)?.[0]?.slice(-1);

/** @param {Position} position @param {boolean} mayPress */
function linesToTakeACard(position, mayPress) {
  const left = inStock(position);
  /** @param {Position} at */
  const hasTaken = (at) => inStock(at) < left;
  return left ? shortestLines(position, (at) => steps(at, mayPress), HINT_BUDGET, hasTaken) : null;
}

/**
 * Of lines that turn a card up, the one that does so in the column with the most cards face down.
 * @param {Position} position @param {Line[] | null} lines
 */
const deepest = (position, lines) =>
  bestBy(lines, (end) => position.hidden[columnFreed(position, end)]);

/** @param {Line[] | null} lines @param {(end: Position) => number} worth */
const bestBy = (lines, worth) =>
  lines?.length
    ? lines.reduce((a, b) => (worth(lastStep(b).after) > worth(lastStep(a).after) ? b : a))
    : null;

/** @param {Position} position @param {Line} line */
function why(position, line) {
  const [first, last, atOnce] = [line[0], lastStep(line), line.length === 1];
  const freed = columnFreed(position, last.after);
  const [card] = splitMove((freed < 0 ? last : first).move);
  const values = { card: cardName(card), cover: "" };
  if (freed >= 0) {
    values.cover = cardName(position.columns[freed][position.hidden[freed]]);
    if (first.presses) {
      return gettext(
        "Draw until you reach the %(card)s. It helps free the card under the %(cover)s.",
        values,
      );
    }
    return atOnce
      ? gettext("This frees a face-down card.")
      : gettext("This helps free the card under the %(cover)s.", values);
  }
  if (!goesUp(last)) {
    if (first.presses) {
      return gettext("Draw until you reach the %(card)s. It fits in a column.", values);
    }
    return atOnce
      ? gettext("This brings the %(card)s into play.", values)
      : gettext("This helps bring the %(card)s into play.", values);
  }
  if (first.presses) {
    return gettext("Draw until you reach the %(card)s. It can go to its foundation.", values);
  }
  if (!atOnce) return gettext("This clears the way for the %(card)s to go up.", values);
  return isSafe(position, card)
    ? gettext("The %(card)s can safely go up: no column needs it.", values)
    : gettext("The %(card)s can go up to its foundation.", values);
}

/**
 * Whether a run that starts with `card` could go on down to `lower`.
 * @param {Card} card @param {Card} lower
 */
function leadsTo(card, lower) {
  const gap = rankOf(card) - rankOf(lower);
  return gap > 0 && (gap % 2 === 1) === (isRed(card) !== isRed(lower));
}

/** @param {Step} step */
const goesUp = (step) => step.move[3] === "f";
