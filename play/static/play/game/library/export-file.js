// The export file: games, options and statistics as one JSON object.

import { gettext } from "../../lib/built.js";
/** @import { Options } from "./options.js" */
/** @import { Save, Shelved } from "./saves.js" */
/** @import { Past } from "./results.js" */
import { openDaysWon } from "./days-won.js";
import { openOptions } from "./options.js";
import { openHistory, packHistory } from "./results.js";
import { newSave, openSave } from "./saves.js";
import { ensure } from "./storage.js";

/**
 * @typedef {object} Belongings
 * @property {Save[]} games At most one for each mode.
 * @property {Shelved[]} shelf
 * @property {Options} options
 * @property {Past} statistics
 * @property {ReturnType<typeof openDaysWon>} daily
 */

const FILE_FORMAT = "solitaire-export";
export const LARGEST_FILE_MB = 50;
const MOST_FILED_GAMES = 100;

/** Its message is for the player. */
export class FileError extends Error {}

/** @param {Belongings} belongings */
export function writeExport({ games, shelf, options, statistics, daily }) {
  const parts = {
    games,
    shelf,
    options: { v: 1, ...options },
    statistics: packHistory(statistics),
    daily,
  };
  return `${JSON.stringify({ format: FILE_FORMAT, v: 1, ...parts })}\n`;
}

/** Throws a `FileError` unless every part is sound. @param {Uint8Array} bytes @returns {Belongings} */
export function readExport(bytes) {
  const file = parseFile(bytes);
  if (file?.format !== FILE_FORMAT) {
    throw new FileError(gettext("This is not a file that was exported from this game."));
  }
  if (Number.isInteger(file.v) && file.v > 1) {
    throw new FileError(
      gettext("This file is from a newer version. Reload the page and try again."),
    );
  }
  /** @template T @param {string} key @param {string} name @param {(value: any) => T} open */
  const part = (key, name, open) => {
    try {
      return open(file[key]);
    } catch {
      throw new FileError(gettext("Part of this file is missing or damaged: %(name)s.", { name }));
    }
  };
  part("v", gettext("its version number"), (v) => ensure(v === 1));
  return {
    games: part("games", gettext("the games in progress"), openCurrentGames),
    shelf: part("shelf", gettext("the earlier games"), (all) => fewEnough(all).map(openShelved)),
    options: part("options", gettext("the options"), openFiledOptions),
    statistics: part("statistics", gettext("the statistics"), openHistory),
    daily: part("daily", gettext("the daily deals won"), openDaysWon),
  };
}

/**
 * An export is ASCII, so UTF-8, UTF-16 and UTF-32 differ only in zero bytes and the byte-order
 * mark. Letter case means nothing in it.
 * @param {Uint8Array} bytes
 */
function parseFile(bytes) {
  const isPadding = (/** @type {number} */ byte) => byte === 0 || byte === 0x1a || byte >= 0xfe;
  const decoded = new TextDecoder().decode(bytes.filter((byte) => !isPadding(byte)));
  // A word processor's quotes and spaces.
  const text = decoded.replace(/[“”]/g, '"').replace(/\s/g, " ").trim().toLowerCase();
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
function fewEnough(games) {
  ensure(Array.isArray(games) && games.length <= MOST_FILED_GAMES);
  return games;
}

/** @param {unknown} filed */
function openCurrentGames(filed) {
  const games = fewEnough(filed).map(openFiledGame);
  ensure(new Set(games.map(({ record }) => record.draw)).size === games.length);
  return games;
}

/** A checked copy with only a save's own fields. @param {Save} filed */
export function openFiledGame({
  v,
  id,
  record,
  redo,
  ms,
  kind,
  given,
  started,
  won,
  coached,
  day,
}) {
  const notation = (/** @type {string} */ moves) =>
    moves.toUpperCase().replace(/(^| )D(?= |$)|-F/g, (move) => move.toLowerCase());
  const { deal, deck, draw, order, moves } = record;
  const cards = deck === undefined ? { deal } : { deck: deck.toUpperCase() };
  const facts = { v, id, redo: notation(redo), ms, kind, given, started, won, coached };
  const save = newSave({ ...cards, draw, order, moves: notation(moves) }, facts);
  if (day) save.day = day;
  openSave(save);
  ensure(typeof coached === "boolean");
  return save;
}

/** @param {Shelved} filed @returns {Shelved} */
export function openShelved(filed) {
  ensure(["gave-up", "set-aside", "restarted"].includes(filed.left));
  return { ...openFiledGame(filed), left: filed.left };
}

/** @param {Record<string, unknown>} filed With its names in lower case. */
function openFiledOptions(filed) {
  const names = ["v", ...Object.keys(openOptions({ v: 1 }))];
  return openOptions(Object.fromEntries(names.map((name) => [name, filed[name.toLowerCase()]])));
}
