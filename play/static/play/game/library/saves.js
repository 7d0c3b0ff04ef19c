// A game as it is stored: each mode's own under `game:N`, and replaced ones on the `shelf`.

/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Rules } from "../../engine/rules.js" */
import { positions } from "../../engine/record.js";
import { limitOf } from "../../engine/rules.js";
import { ensure, LIMITED, readStored, readText, writeAll, writeText } from "./storage.js";

/**
 * @typedef {object} Save
 * @property {1} v
 * @property {string} id Names one game through undo, restart, reload and tabs.
 * @property {GameRecord} record
 * @property {string} redo Undone moves, the next one first.
 * @property {number} ms Time spent playing.
 * @property {string} kind Where the deal came from: a `deals` option, `chosen`, `daily` or `retry`.
 * @property {number} given How many moves came with its link or retry.
 * @property {number} started When the player first moved, or 0.
 * @property {number} won When the player first won it, or 0. Undo and restart leave it.
 * @property {boolean | "played" | "watched"} coached Whether help saw hidden cards before a win; see `standing.js`.
 * @property {number} [coachMove] The number, from 1, of the first move that the coach played, even if undone.
 * @property {string} [day] A daily deal's date.
 * @property {string} [friend] The `result` in its link, unchecked.
 * @property {number[]} [joined] The moves, counted from 0, that Undo takes back with the one before.
 */
/** @typedef {"gave-up" | "set-aside" | "restarted"} Leaving */
/** @typedef {Save & {left: Leaving}} Shelved */

/** Where a game in progress is stored. @param {Rules} rules */
export const saveKey = (rules) => `${limitOf(rules) ? LIMITED : ""}game:${rules.draw}`;

/** Where the game on a mode's board is now. @param {number} draw */
export const boardKey = (draw) =>
  `${readText(`${LIMITED}game:${draw}`) === null ? "" : LIMITED}game:${draw}`;

/** @param {GameRecord} record @param {Partial<Save>} [facts] @returns {Save} */
export const newSave = (record, facts) => ({
  v: 1,
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  record,
  redo: "",
  ms: 0,
  kind: "chosen",
  given: 0,
  started: 0,
  won: 0,
  coached: false,
  ...facts,
});

/** With the moves that were undone, which may hold the win. @param {Save} game */
export const wholeRecord = ({ record, redo }) => ({
  ...record,
  moves: `${record.moves} ${redo}`.trim(),
});

/** Every position of a save, from the deal on. Throws if it is damaged or newer. @param {Save} save */
export function openSave(save, draw = save.record.draw) {
  const { v, id, record, redo, ms, kind, given, started, won, day = "" } = save;
  ensure(v === 1 && [id, redo, kind, day].every((text) => typeof text === "string"));
  ensure([ms, given, started, won].every((number) => Number.isFinite(number) && number >= 0));
  ensure(save.joined?.every((index) => index > 0) ?? true);
  ensure(typeof record.moves === "string" && record.draw === draw);
  const line = positions(wholeRecord(save));
  return redo ? line.slice(0, -redo.split(" ").length) : line;
}

/**
 * One mode's place in storage, which other tabs write to as well.
 * @param {number} draw @param {(trouble: "unreadable" | "unsaved") => void} onTrouble
 */
export function saveSlot(draw, onTrouble) {
  const unlimitedKey = `game:${draw}`;
  /** The stored text as this tab last knew it. @type {string | null} */
  let seen = null;
  /** @param {Save} save */
  const open = (save) => ({ save, line: openSave(save, draw) });
  // A tab of an earlier release can't see a limited game, and may have played another beside it.
  /** @param {string} key Where the board's game is. */
  function shelveStray(key) {
    const stray = key !== unlimitedKey && readStored(unlimitedKey, open);
    if (stray && shelve({ ...stray.save, left: "set-aside" })) writeText(unlimitedKey, null);
  }
  return {
    readIfNewer() {
      const key = boardKey(draw);
      const text = readText(key);
      if (text === seen) return null;
      seen = text;
      shelveStray(key);
      return readStored(key, open, () => onTrouble("unreadable"));
    },
    /** @param {Save} save */
    write(save) {
      const [oldKey, key, text] = [boardKey(draw), saveKey(save.record), JSON.stringify(save)];
      shelveStray(oldKey);
      if (key !== oldKey) writeText(oldKey, null); // its game is on the shelf by now
      if (writeText(key, text)) seen = text;
      else onTrouble("unsaved");
    },
  };
}

/** Whether one save is the same game as another, played at least as far. @param {Save} save @param {Save} other */
export function holdsAllOf(save, other) {
  return save.id === other.id && wholeRecord(save).moves.startsWith(wholeRecord(other).moves);
}

/** @param {{v: number, games: (Shelved & {place?: number})[]}} stored */
function openShelf({ v, games }) {
  ensure(v === 1 && games.every((game) => game.record.draw && game.left));
  return games;
}

/** The games that others replaced, newest first. @returns {Shelved[]} */
export function readShelf() {
  const games = readStored("shelf", openShelf) ?? [];
  for (const { place = 0, ...game } of readStored(`${LIMITED}shelf`, openShelf) ?? []) {
    games.splice(place, 0, game);
  }
  return games;
}

/** What to store, by key. A limited game keeps its `place` among the others. @param {Shelved[]} games */
export function shelfValues(games) {
  const limited = games.flatMap((game, place) => (limitOf(game.record) ? { ...game, place } : []));
  return {
    shelf: { games: games.filter((game) => !limitOf(game.record)) },
    [`${LIMITED}shelf`]: limited[0] ? { games: limited } : null,
  };
}

/**
 * Put a game on the shelf, and take off the one that replaces it.
 * @param {Shelved} old @param {Save} [next] @returns {boolean} Whether there was room.
 */
export function shelve(old, next = old) {
  const { left, started, won, coached } = old;
  // A restarted game has an entry for each try. Drop a try whose moves are all in a later one.
  const games = readShelf().flatMap((game) => {
    if (holdsAllOf(next, game) || holdsAllOf(old, game)) return [];
    if (game.id === old.id) return { ...game, left, started, won, coached };
    return game.id === next.id ? { ...game, left: /** @type {Leaving} */ ("restarted") } : game;
  });
  return writeAll(shelfValues(old.record.moves || old.redo ? [old, ...games] : games));
}
