// Export, import and reset: what they do to the browser's storage.

/** @import { Options } from "./options.js" */
/** @import { Save } from "./saves.js" */
import { gettext } from "../../lib/built.js";
import { countEndedGames, keptGames } from "./counting.js";
import { DAYS_WON_KEY, readDaysWon } from "./days-won.js";
import { FileError, openFiledGame, readExport, writeExport } from "./export-file.js";
import { LESSONS_KEY, readLessons } from "./lessons.js";
import { isShelved, isUntouched, mergeGames } from "./merging.js";
import { mergeOptions } from "./options.js";
import { historyValues, mergeResults, readHistory, writeHistory } from "./results.js";
import { REVEALED_KEY, readRevealed } from "./revealed.js";
import { boardKey, openSave, saveKey, shelfValues } from "./saves.js";
import { fitShelf, isUnfinished } from "./shelf.js";
import { endingOf } from "./standing.js";
import { readStored, writeAll, writeStored } from "./storage.js";
import { NO_TRAINING, readTraining, TRAINING_KEY } from "./training.js";

/** A damaged game is left out, or the whole file would be refused. @param {Save} live */
const readableGames = (live) =>
  keptGames(live).flatMap((game) => {
    try {
      return [openFiledGame(game)];
    } catch {
      return [];
    }
  });

/** The board's game and options are passed in, as storage may not hold them. @param {Save} live @param {Options} options */
export function exportText(live, options) {
  countEndedGames(live);
  const games = readableGames(live);
  return writeExport({
    games: games.filter((game) => !game.left && !isUntouched(game)),
    shelf: games.filter(isShelved),
    options,
    statistics: readHistory(),
    daily: readDaysWon(),
    lessons: readLessons(),
    revealed: readRevealed(),
    training: readTraining(),
  });
}

/**
 * Add an export to what is here. Throws a `FileError`, having changed nothing, if it can't.
 * @param {string} text
 * @returns {{results: number, games: number, leftOut: number}} How many results and games
 *   were new, and how many unfinished games didn't fit on the shelf.
 */
export function importText(text) {
  const file = readExport(text);
  countEndedGames();
  // Reading moves a damaged save out of the way, so that the file's game won't overwrite it.
  for (const { record } of file.games) readStored(boardKey(record.draw), openSave);
  const past = readHistory();
  const lost = new Set(past.results.filter(({ won }) => !won).map(({ id }) => id));
  const { games, added } = mergeGames(keptGames(), [...file.games, ...file.shelf], lost);
  const open = new Set(games.filter((game) => !endingOf(game)).map(({ id }) => id));
  const filed = file.statistics.results.filter(({ id, won }) => won || !open.has(id));
  const results = mergeResults(past.results, filed);
  const cleared = [...new Set([...past.cleared, ...file.statistics.cleared])];
  const shelf = games.filter(isShelved);
  const kept = fitShelf(shelf);
  const onBoards = games.filter(({ left }) => !left);
  const values = {
    ...shelfValues(kept),
    ...historyValues({ results, cleared }),
    [DAYS_WON_KEY]: readDaysWon(file.daily.won),
    [LESSONS_KEY]: { solved: [...new Set([...readLessons(), ...file.lessons])] },
    [REVEALED_KEY]: { deals: readRevealed(file.revealed) },
    [TRAINING_KEY]: readTraining(file.training),
    options: mergeOptions(file.options),
    // The game that a file's replaces may be under the other of its mode's two keys.
    ...Object.fromEntries(onBoards.map(({ record }) => [boardKey(record.draw), null])),
    ...Object.fromEntries(onBoards.map((game) => [saveKey(game.record), game])),
  };
  if (!writeAll(values)) throw new FileError(gettext("This browser's storage is full or blocked."));
  const dropped = shelf.filter((game) => !kept.includes(game));
  const known = new Set(past.results);
  return {
    results: results.filter((result) => !known.has(result)).length,
    games: added.filter((game) => !dropped.some((other) => other === game)).length,
    leftOut: dropped.filter(isUnfinished).length,
  };
}

/** Forget the results, reviews and puzzles. Games in progress and options stay. @param {Save} live */
export function resetStatistics(live) {
  countEndedGames(live);
  const ended = keptGames(live).filter(endingOf);
  writeHistory({ results: [], cleared: ended.map((game) => `${game.id}:${endingOf(game)}`) });
  writeStored(DAYS_WON_KEY, { since: Date.now(), won: [] });
  writeStored(TRAINING_KEY, NO_TRAINING);
}
