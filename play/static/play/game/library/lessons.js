// The practice boards that the reader has solved, stored under `lessons`.
import { ensure, readStored, writeStored } from "./storage.js";

export const LESSONS_KEY = "lessons";

/** Each board's `data-lesson`. Throws if damaged or newer. @param {any} stored @returns {string[]} */
export function openLessons({ v, solved }) {
  ensure(v === 1 && Array.isArray(solved) && solved.every((id) => typeof id === "string"));
  return solved;
}

export const readLessons = () => readStored(LESSONS_KEY, openLessons) ?? [];

/** @param {string[]} ids @returns {boolean} Whether they were stored. */
export const addLessons = (ids) =>
  writeStored(LESSONS_KEY, { solved: [...new Set([...readLessons(), ...ids])] });
