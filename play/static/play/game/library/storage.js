// Browser storage, which may be blocked, full or hold rubbish. Nothing here throws.
// Only this folder imports it, so every key and format is in one place.

const PREFIX = "solitaire:";
/**
 * Starts the keys of saves and results that have a limit on passes. An open tab of release 1.1 or
 * earlier would drop the limit from whatever it rewrites, but never reads these keys.
 */
export const LIMITED = "limited:";
/** Keys with an unreadable value that there was no room to move. They must not be overwritten. */
const lockedKeys = new Set();

/** @param {string} key */
export function readText(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text Null removes it. @returns {boolean} Whether it was stored. */
export function writeText(key, text) {
  try {
    if (lockedKeys.has(key)) return false;
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** Store a value of format version 1. @param {string} key @param {object | null} value Null removes it. */
export const writeStored = (key, value) =>
  writeText(key, value && JSON.stringify({ v: 1, ...value }));

/**
 * A stored JSON value. One that `open` throws on is moved to a key of its own, never deleted.
 * @template T
 * @param {string} key @param {(value: any) => T} open @param {() => void} [onUnreadable]
 * @returns {T | null}
 */
export function readStored(key, open, onUnreadable) {
  const text = readText(key);
  if (text === null) return null;
  try {
    return open(JSON.parse(text));
  } catch {
    if (writeText(`unreadable:${key}:${Date.now()}`, text)) writeText(key, null);
    else lockedKeys.add(key);
    onUnreadable?.();
    return null;
  }
}

/** Store all the values or none. @param {Record<string, object | null>} values @returns {boolean} Whether they fitted. */
export function writeAll(values) {
  const before = Object.keys(values).map((key) => ({ key, text: readText(key) }));
  if (Object.entries(values).every((entry) => writeStored(...entry))) return true;
  const changed = before.filter(({ key, text }) => readText(key) !== text);
  // Remove all the new values first, so that there is room for the old ones.
  for (const { key } of changed) writeText(key, null);
  for (const { key, text } of changed) writeText(key, text);
  return false;
}

/** @param {unknown} condition @returns {asserts condition} */
export function ensure(condition) {
  if (!condition) throw new Error("unreadable");
}
