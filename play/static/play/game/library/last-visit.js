// Pages are the same for everyone, so only the browser knows the mode and language last played.

import { readStored, writeStored } from "./storage.js";

/** The language is unchecked: use it only if the site has it. @returns {{draw: number, language?: string}} */
export const lastVisit = () =>
  readStored("mode", ({ draw, language }) => ({
    draw: draw === 2 || draw === 3 ? draw : 1,
    language,
  })) ?? { draw: 1 };

/** @param {number} draw @param {string} language */
export const noteVisit = (draw, language) => writeStored("mode", { draw, language });
