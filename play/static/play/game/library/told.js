// What the site says only once to a player.

import { readStored, writeStored } from "./storage.js";

/** Without storage, once a page. @type {Set<string>} */
const toldHere = new Set();

/** Whether the player has yet to be told. Asking counts as telling. @param {string} subject */
export function tellsFirstTime(subject) {
  const stored = readStored("told", ({ subjects }) => [...subjects]) ?? [];
  if (stored.includes(subject) || toldHere.has(subject)) return false;
  toldHere.add(subject);
  writeStored("told", { subjects: [...stored, subject] });
  return true;
}
