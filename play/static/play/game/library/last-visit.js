// Pages are the same for everyone, so only the browser knows the mode and language last played.

import { readStored, writeStored } from "./storage.js";

/** @returns {{draw: number, language?: string}} */
export const lastVisit = () =>
  readStored("mode", ({ draw, language }) => ({
    draw: draw === 2 || draw === 3 ? draw : 1,
    language: /^[a-z-]+$/.exec(language ?? "")?.[0],
  })) ?? { draw: 1 };

/** @param {number} draw @param {string} language */
export const noteVisit = (draw, language) => writeStored("mode", { draw, language });
