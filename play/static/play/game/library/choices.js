// Changes to the options. The stored ones name in `chosen` those that were set in this browser.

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

/** A file's options, to store, but for those that were set here. @param {Options} filed */
export function mergeOptions(filed) {
  const [here, chosen] = [readOptions(), readChosen()];
  /** @type {Record<string, unknown>} */
  const defaults = openOptions({ v: 1 });
  const kept = Object.entries(here).filter(
    ([name, value]) => value !== defaults[name] || chosen.includes(name),
  );
  return { ...filed, ...Object.fromEntries(kept), chosen };
}
