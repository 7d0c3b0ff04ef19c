// The board's one live region: a note that all can see, and narration for screen readers.

/** @import { Child } from "../lib/dom.js" */
import { gettext } from "../lib/built.js";
import { button, buttonRow, find, h } from "../lib/dom.js";
import { afterFrame } from "../lib/timing.js";
import { focusPiles, root } from "./markup.js";

const noteHolder = find(".notes", root);
const narrator = find(".narrator", root);
/** @type {HTMLElement | undefined} */
export let note;
let noteTimer = 0;
let narration = 0;

/**
 * Show a note until the next move. With no buttons, it also goes once there was time to read it.
 * @param {Node | string} words @param {Child[]} buttons
 */
export function say(words, ...buttons) {
  clearNote();
  const row =
    buttons.length > 0 && buttonRow(...buttons, button("✕", clearNote, "", gettext("Close")));
  note = noteHolder.appendChild(h("div", { className: "note" }, words, row));
  if (!row) noteTimer = setTimeout(clearNote, 2000 + 70 * note.textContent.length);
}

export function clearNote() {
  if (!note) return;
  clearTimeout(noteTimer);
  if (note.contains(document.activeElement)) focusPiles();
  note.remove();
  note = undefined;
}

/** Tell a screen reader, after the frame. @param {string | (() => string)} words */
export function announce(words) {
  const turn = ++narration;
  // A new element each time, so that the same words are spoken again.
  const speak = () =>
    turn === narration &&
    narrator.replaceChildren(h("p", {}, typeof words === "string" ? words : words()));
  afterFrame(speak);
}
