// What the tests and the benchmark ask of the browser's engine.

import { certainWin, safeMoves } from "../../../play/static/play/engine/autoplay.js";
import { DECK } from "../../../play/static/play/engine/cards.js";
import { isDeadEnd } from "../../../play/static/play/engine/deadend.js";
import { shuffled } from "../../../play/static/play/engine/deal.js";
import { hint } from "../../../play/static/play/engine/hint.js";
import { finishingMoves, moveOf, play, refusal } from "../../../play/static/play/engine/moves.js";
import { pileOf } from "../../../play/static/play/engine/piles.js";
import { canFinish, isWon } from "../../../play/static/play/engine/position.js";
import { asQuery, positions } from "../../../play/static/play/engine/record.js";
import {
  cardLabel,
  describeMove,
  instruction,
  pileLabel,
} from "../../../play/static/play/engine/words.js";

const TARGETS = [null, 0, 1, 2, 3, 4, 5, 6];
const EVERY_MOVE = ["d", ...DECK.flatMap((card) => TARGETS.map((to) => moveOf(card, to)))];

function summary(position) {
  const { stock, waste, columns, foundations, hidden, score, turnOvers } = position;
  const piles = [stock, waste, ...columns, foundations, hidden, [score, turnOvers]];
  return piles.map((pile) => pile.join(" ")).join("|");
}

function details(position) {
  const refusals = EVERY_MOVE.map((move) => refusal(position, move));
  return {
    legal: EVERY_MOVE.filter((_, index) => !refusals[index]).sort(),
    refusals: refusals.join(" "),
    hint: hint(position),
    ending: [isWon(position), canFinish(position), finishingMoves(position)],
  };
}

globalThis.probe = {
  game([record, stops]) {
    const line = positions(record);
    return {
      deck: record.deck ?? shuffled(record.deal).join(" "),
      query: asQuery(record),
      positions: line.map(summary),
      details: stops.map((stop) => details(line[stop])),
    };
  },

  words(record) {
    const line = positions(record);
    return record.moves.split(" ").map((move, index) => {
      const [before, after, card] = [line[index], line[index + 1], move.slice(0, 2)];
      const said = [describeMove(before, move, after)];
      if (move === "d") return said;
      const pile = pileOf(after, card);
      return [
        ...said,
        instruction(before, move),
        cardLabel(card, pile, index % 2),
        pileLabel(after, pile),
      ];
    });
  },

  accepts(record) {
    try {
      return positions(record).length > 0;
    } catch {
      return false;
    }
  },

  details,
  isDeadEnd,
  safeMoves,

  certainWin(position) {
    const start = performance.now();
    return { moves: certainWin(position), ms: performance.now() - start };
  },

  /** The hints to the end of a game, with the milliseconds that each and a dead-end check took. */
  followHints(record) {
    const game = { moves: [], hintMs: [], deadEndMs: [] };
    for (let position = positions(record).pop(); ; ) {
      const start = performance.now();
      const found = hint(position);
      const middle = performance.now();
      isDeadEnd(position);
      game.hintMs.push(middle - start);
      game.deadEndMs.push(performance.now() - middle);
      if (!found) return game;
      game.moves.push(found.move);
      position = play(position, found.move);
    }
  },
};
