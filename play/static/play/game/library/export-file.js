// The export file: games, options and statistics as one JSON object.

/** @import { Options } from "./options.js" */
/** @import { ResultHistory } from "./results.js" */
/** @import { Kept } from "./standing.js" */
/** @import { Training } from "./training.js" */
import { limitOf } from "../../engine/rules.js";
import { gettext } from "../../lib/built.js";
import { openDaysWon } from "./days-won.js";
import { openLessons } from "./lessons.js";
import { openOptions } from "./options.js";
import { openHistory, packHistory } from "./results.js";
import { openRevealed } from "./revealed.js";
import { openSave } from "./saves.js";
import { COACHING } from "./standing.js";
import { ensure } from "./storage.js";
import { NO_TRAINING, openTraining } from "./training.js";

/**
 * @typedef {object} ExportParts
 * @property {Kept[]} games At most one for each mode.
 * @property {Kept[]} shelf
 * @property {Options} options
 * @property {ResultHistory} statistics
 * @property {ReturnType<typeof openDaysWon>} daily
 * @property {string[]} lessons
 * @property {string[]} revealed
 * @property {Training} training
 */

const FILE_FORMAT = "solitaire-export";
export const LARGEST_FILE_MB = 50;
const MOST_FILED_GAMES = 100;

/** Its message is for the player. */
export class FileError extends Error {}

/** @param {ExportParts} parts */
export function writeExport({ options, statistics, lessons, revealed, training, ...parts }) {
  const packed = {
    options: { v: 1, ...options },
    statistics: packHistory(statistics),
    lessons: { v: 1, solved: lessons },
    revealed: { v: 1, deals: revealed },
    training: { v: 1, ...training },
  };
  // Earlier releases would drop a limit on passes, but refuse version 2. Other files stay open to them.
  const records = [...parts.games, ...parts.shelf].map(({ record }) => record);
  const v = records.some(limitOf) || statistics.results.some(({ rules }) => limitOf(rules)) ? 2 : 1;
  return `${JSON.stringify({ format: FILE_FORMAT, v, ...parts, ...packed })}\n`;
}

/** Throws a `FileError` unless every part is valid. @param {string} text @returns {ExportParts} */
export function readExport(text) {
  const file = parseFile(text.trim());
  if (file?.format !== FILE_FORMAT) {
    throw new FileError(gettext("This is not a file that was exported from this game."));
  }
  if (Number.isInteger(file.v) && file.v > 2) {
    throw new FileError(
      gettext("This file is from a newer version. Reload the page and try again."),
    );
  }
  /** @template T @param {string} key @param {string} name @param {(value: any) => T} open @param {T} [ifAbsent] For a part that older files lack. */
  const part = (key, name, open, ifAbsent) => {
    if (ifAbsent && !(key in file)) return ifAbsent;
    try {
      return open(file[key]);
    } catch {
      throw new FileError(gettext("Part of this file is missing or damaged: %(name)s.", { name }));
    }
  };
  part("v", gettext("its version number"), (v) => ensure(v === 1 || v === 2));
  return {
    games: part("games", gettext("the games in progress"), openCurrentGames),
    shelf: part("shelf", gettext("the earlier games"), openEarlierGames),
    options: part("options", gettext("the options"), openFiledOptions),
    statistics: part("statistics", gettext("the statistics"), openHistory),
    daily: part("daily", gettext("the daily deals won"), openDaysWon),
    lessons: part("lessons", gettext("the lessons solved"), openLessons, []),
    revealed: part("revealed", gettext("the winning moves seen"), openRevealed, []),
    training: part("training", gettext("the reviews and puzzles"), openTraining, NO_TRAINING),
  };
}

/** @param {string} text */
function parseFile(text) {
  if (!text) throw new FileError(gettext("This file is empty."));
  try {
    return JSON.parse(text);
  } catch {
    if (!text.includes(FILE_FORMAT)) return null;
    throw new FileError(
      gettext("This file was cut short or changed, and is no longer valid JSON."),
    );
  }
}

/** @param {unknown} games */
function openGames(games) {
  ensure(Array.isArray(games) && games.length <= MOST_FILED_GAMES);
  return games.map(openFiledGame);
}

/** @param {unknown} filed */
function openCurrentGames(filed) {
  const games = openGames(filed);
  const modes = new Set(games.map(({ record }) => record.draw));
  ensure(modes.size === games.length && !games.some(({ left }) => left));
  return games;
}

/** @param {unknown} filed */
function openEarlierGames(filed) {
  const games = openGames(filed);
  ensure(games.every(({ left }) => left));
  return games;
}

/** Throws if it is damaged. @param {Kept} game */
export function openFiledGame(game) {
  openSave(game);
  ensure(COACHING.includes(game.coached) && Number.isInteger(game.coachMove ?? 0));
  ensure([undefined, "gave-up", "set-aside", "restarted"].includes(game.left));
  return game;
}

/** Throws on an unknown value, which `openOptions` alone would replace by the default. @param {Record<string, unknown>} filed */
function openFiledOptions(filed) {
  const options = openOptions(filed);
  ensure(Object.entries(options).every(([name, value]) => (filed[name] ?? value) === value));
  return options;
}
