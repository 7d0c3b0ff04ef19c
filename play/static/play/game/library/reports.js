// Reports wait under `reports` until the server has answered, so a retry or a second tab may send
// one again. Its token makes that harmless.

/** @import { Options } from "./options.js" */
import { readOptions } from "./options.js";
import { ensure, readStored, writeStored } from "./storage.js";

/**
 * An ended game, or a loss that is taken back. `play/stats/report.py` reads the fields.
 * @typedef {{v: number, token: string} & Record<string, unknown>} GameReport
 */

/** A request that carries nothing of the visitor. @type {RequestInit} */
export const ANONYMOUS = { credentials: "omit", referrerPolicy: "no-referrer" };
const OUTBOX_CHARACTERS = 300000;
/** Answers that another try would not change. */
const FINAL_ANSWERS = [200, 400, 410, 413];
const REPORT_PATIENCE_MS = 30000;

export const asksNotToShare = () => !!Reflect.get(navigator, "globalPrivacyControl");

/** @param {Options} options */
const mayReport = (options) => options.report && !asksNotToShare();

/** @param {GameReport} report */
export function queueReport(report) {
  if (!mayReport(readOptions())) return;
  writeOutbox([...readOutbox().filter(({ token }) => token !== report.token), report]);
}

/**
 * Send what waits, oldest first, until one fails. With reporting off, discard it.
 * @param {string} url @param {Options} options The game's own, which may change meanwhile.
 */
export async function sendReports(url, options) {
  for (const report of readOutbox()) {
    if (!mayReport(options)) return writeOutbox([]);
    const body = JSON.stringify(report);
    if (!(await isAnswered(url, body))) return;
    writeOutbox(readOutbox().filter((waiting) => JSON.stringify(waiting) !== body));
  }
}

/** @param {string} url @param {string} body */
async function isAnswered(url, body) {
  try {
    const headers = { "Content-Type": "application/json" };
    const signal = AbortSignal.timeout?.(REPORT_PATIENCE_MS);
    const response = await fetch(url, { ...ANONYMOUS, method: "POST", headers, body, signal });
    if (response.ok) await response.json(); // a Wi-Fi sign-in page also answers 200
    return FINAL_ANSWERS.includes(response.status);
  } catch {
    return false;
  }
}

/** @returns {GameReport[]} */
const readOutbox = () =>
  readStored("reports", ({ v, reports }) => {
    ensure(v === 1 && Array.isArray(reports) && reports.every((report) => report.token));
    return reports;
  }) ?? [];

/** When there are too many the oldest are dropped, so that reports never crowd out a save. @param {GameReport[]} reports */
function writeOutbox(reports) {
  while (JSON.stringify(reports).length > OUTBOX_CHARACTERS) reports.shift();
  writeStored("reports", { reports });
}
