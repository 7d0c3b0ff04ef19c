// Puts a question to the server, and says in the panel why there is no answer yet.

/** @import { Board } from "../../board/controls.js" */
/** @import { Offer, Subject } from "../../board/panel.js" */
/** @import { GameRecord } from "../../engine/record.js" */
import { gettext } from "../../lib/built.js";

/**
 * @typedef {object} Question
 * @property {string} path Under `coach/`.
 * @property {GameRecord} record
 * @property {Subject} subject
 * @property {string | Node} waiting What the panel says meanwhile.
 * @property {Offer[]} [otherwise] Offered beside “Try again” if there is no answer.
 * @property {(share: number) => void} [onProgress]
 */

const PATIENCE_MS = 30000;
const STARTING_MS = 2000;

/**
 * Ask until there is an answer. Null if the panel has gone on to something else by then.
 * @param {Pick<Board, "view" | "playUrl">} board @param {Question} question @returns {Promise<any>}
 */
export async function askCoach({ view: { panel }, playUrl }, question) {
  const { subject, waiting, otherwise = [] } = question;
  panel.show(subject, waiting);
  for (;;) {
    let { turn } = panel;
    const answer = await post(`${playUrl}coach/${question.path}`, question);
    if (turn !== panel.turn) return null;
    if (!answer.error) return answer;
    if (answer.starting) {
      panel.show(subject, gettext("The coach is getting ready, and will answer in a moment…"));
      turn = panel.turn;
      await new Promise((later) => setTimeout(later, STARTING_MS));
      if (turn !== panel.turn) return null;
    } else {
      await new Promise((again) => {
        panel.show(subject, answer.error, [gettext("Try again"), () => again(null)], ...otherwise);
      });
      panel.show(subject, waiting);
    }
  }
}

/** The answer is the last line of JSON. Those before it tell the progress. @param {string} url @param {Question} question */
async function post(url, { record, onProgress }) {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, {
      method: "POST",
      credentials: "omit",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(record),
      signal: timeout.signal,
    });
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    const decoder = new TextDecoder();
    let text = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      const lines = (text + decoder.decode(part.value, { stream: true })).split(/\n(?=.)/);
      text = `${lines.pop()}`;
      for (const line of lines) onProgress?.(JSON.parse(line).progress);
    }
    const answer = JSON.parse(text);
    if (answer.error || (response.ok && !("progress" in answer))) return answer;
  } catch {
    // No network, no answer in time, or a proxy's own error page.
  }
  return {
    error: gettext("The coach can't be reached. It needs a connection; the game and hints don't."),
  };
}
