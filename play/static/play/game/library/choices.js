// Changes to the options. `chosen` lists those set in this browser, which an import must not change.

/** @import { Options } from "./options.js" */
import { applyLooks, openOptions, readOptions } from "./options.js";
import { readStored, writeStored } from "./storage.js";

/** @returns {string[]} */
const readChosen = () => readStored("options", ({ chosen = [] }) => [...chosen]) ?? [];

/** @param {Options} options The game's own. @param {Partial<Options>} changes */
export function chooseOptions(options, changes) {
  applyLooks(Object.assign(options, changes));
  const chosen = [...new Set([...readChosen(), ...Object.keys(changes)])];
  writeStored("options", { ...options, chosen });
}

/** The options to store after an import: the file's, except those that were set here. @param {Options} filed */
export function mergeOptions(filed) {
  const [here, chosen] = [readOptions(), readChosen()];
  /** @type {Record<string, unknown>} */
  const defaults = openOptions({ v: 1 });
  const kept = Object.entries(here).filter(
    ([name, value]) => value !== defaults[name] || chosen.includes(name),
  );
  return { ...filed, ...Object.fromEntries(kept), chosen };
}
