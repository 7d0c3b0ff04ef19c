// The board's one live region: a note that all can see, and narration for screen readers.

/** @import { Child } from "../lib/dom.js" */
import { gettext } from "../lib/built.js";
import { button, buttonRow, find, h, onceShown } from "../lib/dom.js";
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
  hush();
  const row = buttons.length > 0 && buttonRow(...buttons, button("✕", hush, "", gettext("Close")));
  note = noteHolder.appendChild(h("div", { className: "note" }, words, row));
  if (!row) noteTimer = setTimeout(hush, 2000 + 70 * note.textContent.length);
}

export function hush() {
  if (!note) return;
  clearTimeout(noteTimer);
  if (note.contains(document.activeElement)) focusPiles();
  note.remove();
  note = undefined;
}

/** The eye doesn't need these words, so they wait for the frame. @param {string | (() => string)} words */
export function announce(words) {
  const turn = ++narration;
  // A new element each time, so that the same words are spoken again.
  const speak = () =>
    turn === narration &&
    narrator.replaceChildren(h("p", {}, typeof words === "string" ? words : words()));
  onceShown(speak);
}
