// Puts a question to the server, and says in the panel why there is no answer yet.

/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Panel } from "../../board/panel.js" */
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";

/** @typedef {{error: string, starting?: boolean}} Excuse */

const PATIENCE_MS = 30000;
const RETRY_MS = 2000;

/**
 * The answer is the last line of JSON. Those before it tell the progress, from 0 to 1.
 * @param {string} url @param {GameRecord} record @param {(share: number) => void} [onProgress]
 * @returns {Promise<any>} The answer, or an `Excuse`.
 */
export async function post(url, record, onProgress) {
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

/**
 * Ask until there is an answer. Null if the talk has moved on by then.
 * @template {object} Answer
 * @param {Panel} panel @param {string | Node} waiting @param {() => Promise<Answer | Excuse>} ask
 * @returns {Promise<Answer | null>}
 */
export async function consult(panel, waiting, ask) {
  panel.show("thinking", waiting);
  for (;;) {
    let { turn } = panel;
    const answer = await ask();
    if (turn !== panel.turn) return null;
    if (!("error" in answer)) return answer;
    if (answer.starting) {
      panel.show("thinking", gettext("The coach is getting ready, and will answer in a moment…"));
      turn = panel.turn;
      await new Promise((later) => setTimeout(later, RETRY_MS));
      if (turn !== panel.turn) return null;
    } else {
      await new Promise((again) => {
        panel.show("excuse", answer.error, [gettext("Try again"), () => again(null)]);
      });
      panel.show("thinking", waiting);
    }
  }
}

/** Words of the coach, with a note of what it could see. @param {boolean} sawHidden @param {(string | Node | false)[]} words */
export const withSight = (sawHidden, ...words) =>
  h(
    "span",
    {},
    ...words,
    " ",
    h(
      "small",
      { className: `sight${sawHidden ? " all" : ""}` },
      sawHidden ? gettext("Saw the hidden cards") : gettext("Didn't peek"),
    ),
  );
