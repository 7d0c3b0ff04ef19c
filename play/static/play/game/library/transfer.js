// Export, import and reset: what they do to the browser's storage.

import { DRAWS } from "../../engine/position.js";
import { gettext } from "../../lib/built.js";
import { countEndedGames, endedGames, endingOf, peekSave } from "./counting.js";
/** @import { Options } from "./options.js" */
/** @import { Save, Shelved } from "./saves.js" */
/** @import { Belongings } from "./export-file.js" */
import { DAYS_WON_KEY, mergeDaysWon, noDaysWon, readDaysWon } from "./days-won.js";
import { FileError, openFiledGame, openShelved, readExport, writeExport } from "./export-file.js";
import { readOptions, writeOptions } from "./options.js";
import { HISTORY_KEY, mergeResults, packHistory, readHistory, writeHistory } from "./results.js";
import { holdsAllOf, readShelf, writeShelf } from "./saves.js";
import { readText, writeText } from "./storage.js";

const IMPORTED_KEYS = [
  HISTORY_KEY,
  DAYS_WON_KEY,
  "shelf",
  "options",
  ...DRAWS.map((draw) => `game:${draw}`),
];

/** @param {Save} game */
const isUntouched = (game) => !game.started && !game.record?.moves;

/** The board's game and options are passed in, as storage may not hold them. @param {Save} live @param {Options} options */
export function exportText(live, options) {
  countEndedGames(live);
  /** @template T @param {any[]} games @param {(game: any) => T} open */
  const sound = (games, open) =>
    games.flatMap((game) => {
      try {
        return [open(game)];
      } catch {
        return []; // or the whole file would be refused
      }
    });
  const saves = DRAWS.map((draw) => (draw === live.record.draw ? live : peekSave(draw)));
  return writeExport({
    games: sound(saves, openFiledGame).filter((game) => !isUntouched(game)),
    shelf: sound(readShelf(), openShelved),
    options,
    statistics: readHistory(),
    daily: readDaysWon(),
  });
}

/**
 * Add a file to what is here. Throws a `FileError`, having changed nothing, if it can't.
 * @param {Uint8Array} bytes
 * @returns {{results: number, games: number, leftOut: number}} How many were new, or found no room.
 */
export function importBytes(bytes) {
  const file = readExport(bytes);
  countEndedGames();
  const past = readHistory();
  const results = mergeResults(past.results, file.statistics.results);
  const cleared = [...new Set([...past.cleared, ...file.statistics.cleared])];
  const daysWon = mergeDaysWon(readDaysWon(), file.daily);
  const { saves, shelf, added } = mergeGames(file);
  // A file never turns reporting back on.
  const options = { ...file.options, report: file.options.report && readOptions().report };

  const before = IMPORTED_KEYS.map(readText);
  const stored =
    writeText(HISTORY_KEY, JSON.stringify(packHistory({ results, cleared }))) &&
    writeText(DAYS_WON_KEY, JSON.stringify(daysWon)) &&
    writeShelf(shelf) &&
    writeOptions(options) &&
    saves.every((save) => writeText(`game:${save.record.draw}`, JSON.stringify(save)));
  if (!stored) {
    IMPORTED_KEYS.forEach((key, index) => void putBack(key, before[index]));
    throw new FileError(gettext("This browser's storage is full or blocked."));
  }
  const kept = new Set([...saves, ...readShelf()].map(({ id }) => id));
  const known = new Set(past.results);
  const games = [...added].filter((id) => kept.has(id)).length;
  const fresh = results.filter((result) => !known.has(result));
  return { results: fresh.length, games, leftOut: added.size - games };
}

/** Forget the results. Games in progress and options stay. @param {Save} live */
export function resetStatistics(live) {
  countEndedGames(live);
  writeHistory({ results: [], cleared: endedGames(live).map(endingOf) });
  writeText(DAYS_WON_KEY, JSON.stringify(noDaysWon()));
}

/**
 * A filed game takes its mode's place only if nothing is being played there, or if it is that same
 * game played further. Other new games go on the shelf.
 * @param {Belongings} file
 */
function mergeGames(file) {
  const here = DRAWS.map(peekSave);
  const shelf = readShelf();
  /** @type {Save[]} */
  const saves = [];
  /** @type {Set<string>} */
  const added = new Set();
  const isHere = (/** @type {Save} */ game) => here.some((save) => save?.id === game.id);
  const onShelf = (/** @type {Save} */ game) => shelf.findIndex(({ id }) => id === game.id);
  const shelve = (/** @type {Shelved} */ game) => {
    if (isHere(game) || onShelf(game) >= 0 || !(game.record.moves || game.redo)) return;
    shelf.push(game);
    added.add(game.id);
  };
  for (const game of file.games) {
    const { draw } = game.record;
    const mine = here[draw - 1];
    const shelved = shelf[onShelf(game)];
    const isFree = mine ? mine.v === 1 && isUntouched(mine) : readText(`game:${draw}`) === null;
    if (mine && continues(game, mine)) saves.push(carriedOn(game, mine));
    else if (isHere(game)) continue;
    else if (shelved && continues(game, shelved)) Object.assign(shelved, carriedOn(game, shelved));
    else if (isFree && !shelved) saves.push(game);
    else shelve({ ...game, left: "set-aside" });
    if (saves.some(({ id }) => id === game.id)) added.add(game.id);
  }
  // A game that came in just now brings its earlier tries along.
  for (const game of file.shelf) {
    if (!added.has(game.id)) shelve(game);
    else if (![...here, ...shelf].some((kept) => kept?.record && holdsAllOf(kept, game)))
      shelf.push(game);
  }
  return { saves, shelf, added };
}

/** @param {Save} game @param {Save} mine */
const continues = (game, mine) =>
  game.id === mine.id &&
  game.ms > mine.ms &&
  game.record.moves.startsWith(`${mine.record?.moves} `);

/** @param {Save} game @param {Save} mine @returns {Save} */
const carriedOn = (game, mine) => ({
  ...game,
  won: mine.won || game.won,
  coached: mine.coached || game.coached,
});

/** @param {string} key @param {string | null} text */
function putBack(key, text) {
  if (readText(key) === text) return;
  if (text === null) localStorage.removeItem(`solitaire:${key}`);
  else writeText(key, text);
}
