// The player's options, stored under `options`. One added to `CHOICES` is stored and exported too.

import { ensure, readStored, writeStored } from "./storage.js";

/** Each option's values, the default first. An empty `order` leaves the choice to the site. */
const CHOICES = /** @type {const} */ ({
  oneTap: [true, false],
  askFinish: [false, true],
  sendSafe: [false, true],
  order: ["", "alternating", "fixed"],
  deals1: ["random", "winnable", "easy", "hard"],
  deals2: ["random", "winnable", "easy", "hard"],
  deals3: ["random", "winnable", "easy", "hard"],
  passes1: ["", "1", "2", "3"],
  passes2: ["", "1", "2", "3"],
  passes3: ["", "1", "2", "3"],
  scoring1: ["standard", "vegas"],
  scoring2: ["standard", "vegas"],
  scoring3: ["standard", "vegas"],
  theme: ["", "light", "dark"],
  back: ["kawung", "parang", "mega", "truntum"],
  felt: ["green", "blue", "brown", "plum"],
  largeText: [false, true],
  fourColour: [false, true],
  leftHanded: [false, true],
  hideFigures: [false, true],
  reduceMotion: [false, true],
  sound: [false, true],
  letterKeys: [true, false],
  report: [true, false],
});

/** @typedef {{-readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number]}} Options */

/** Options as stored or exported; a missing or unknown value becomes the default. @param {any} stored */
export function openOptions(stored) {
  ensure(stored.v === 1);
  const entries = Object.entries(CHOICES).map(([name, values]) => [
    name,
    values.find((value) => value === stored[name]) ?? values[0],
  ]);
  return /** @type {Options} */ (Object.fromEntries(entries));
}

export const readOptions = () => readStored("options", openOptions) ?? openOptions({ v: 1 });

/** Hand the options that change only looks to the stylesheets. @param {Options} options */
export function applyLooks(options) {
  const { classList, dataset } = document.documentElement;
  if (options.theme) dataset.theme = options.theme;
  else delete dataset.theme;
  dataset.back = options.back;
  dataset.felt = options.felt;
  classList.toggle("large-text", options.largeText);
  classList.toggle("four-colour", options.fourColour);
  classList.toggle("left-handed", options.leftHanded);
  classList.toggle("hide-figures", options.hideFigures);
  classList.toggle("reduce-motion", options.reduceMotion);
}

/** The options that were set in this browser, which an import must not change. @returns {string[]} */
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
