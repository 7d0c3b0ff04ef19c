// Joins the games of a file to those that are here, so that no move of either is lost.

/** @import { Save, Shelved } from "./saves.js" */
/** @import { Kept } from "./standing.js" */
import { holdsAllOf } from "./saves.js";
import { COACHING } from "./standing.js";

/** @param {Save} game */
export const isUntouched = (game) => !game.started && !game.record.moves;

/** @param {Save} game @param {Save} other */
const isFurther = (game, other) => game.record.moves.length > other.record.moves.length;

/**
 * For a game that both have, this browser decides whether it was given up.
 * @param {Kept[]} here @param {Kept[]} filed Each with its boards' games first.
 * @param {Set<string>} lost The ids that are counted as losses here.
 * @returns {{games: Kept[], added: Kept[]}} All games, and those of them that the file brought.
 */
export function mergeGames(here, filed, lost) {
  /** @type {Kept[]} */
  let games = here.map((game) => ({ ...game }));
  /** @type {Kept[]} */
  const added = [];
  for (const game of filed) {
    const tries = games.filter(({ id }) => id === game.id);
    const won = [...tries, game].find(({ won }) => won)?.won ?? 0;
    const help = Math.max(...[...tries, game].map(({ coached }) => COACHING.indexOf(coached)));
    const started = [...tries, game].find(({ started }) => started)?.started ?? 0;
    const facts = { started, won, coached: COACHING[help] };
    for (const mine of tries) Object.assign(mine, facts);
    if (tries.some((mine) => holdsAllOf(mine, game) && !isFurther(game, mine))) continue;

    const board = games.find(({ left, record }) => !left && record.draw === game.record.draw);
    const isNew = !tries.length && !lost.has(game.id);
    const fate = tries.length ? (tries[0].left ?? "restarted") : "gave-up";
    /** @type {Kept} */
    const copy = { ...game, ...facts, left: isNew ? (game.left ?? "set-aside") : fate };
    const isLatestTry = game === filed.find(({ id }) => id === game.id);
    const takesBoard =
      board?.id === game.id
        ? isLatestTry && isFurther(game, board)
        : isNew && !game.left && (!board || isUntouched(board));
    if (takesBoard) {
      delete copy.left;
      if (board) board.left = "restarted";
      games.unshift(copy);
    } else games.push(copy);
    added.push(copy);
    const isSpare = (/** @type {Kept} */ other) =>
      !(other.record.moves || other.redo) || (!added.includes(other) && holdsAllOf(copy, other));
    games = games.filter((other) => !other.left || !isSpare(other));
  }
  return { games, added: added.filter((game) => games.includes(game)) };
}

/** @param {Kept} game @returns {game is Shelved} */
export const isShelved = (game) => !!game.left;
