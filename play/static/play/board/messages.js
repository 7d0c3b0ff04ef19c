// Passing notes in the message area, and narration for screen readers. They share a live region.

/** @import { Child } from "../lib/dom.js" */
import { buttonRow, closeButton, find, h } from "../lib/dom.js";
import { afterFrame } from "../lib/timing.js";
import { focusPiles, messageArea, root } from "./markup.js";

const noteHolder = find(".notes", root);
const narrator = find(".narrator", root);
/** @type {HTMLElement | undefined} */
let note;
let noteTimer = 0;
let narration = 0;

/**
 * Show a note until the next move. With no buttons, it also goes once there was time to read it.
 * @param {Node | string} words @param {Child[]} buttons `null` alone keeps it, with only its ✕.
 */
export function say(words, ...buttons) {
  clearNote();
  note = h("div", { className: "message note" }, h("div", {}, words));
  if (buttons.length) {
    note.append(buttonRow(...buttons), closeButton(clearNote));
    note.classList.add("closable");
  } else noteTimer = setTimeout(clearNote, 2000 + 70 * note.textContent.length);
  noteHolder.append(note);
  messageArea.classList.add("has-note");
  messageArea.scrollTop = 0;
}

/** Add to the note on show, or else show a new one. @param {Node | string} words */
export const alsoSay = (words) => (note ? note.children[0].append(" ", words) : say(words, null));

/** Head the note, so that its own words stay beside their buttons. @param {Node} words */
export const sayFirst = (words) => (note ? note.children[0].prepend(words) : say(words, null));

export function clearNote() {
  if (!note) return;
  clearTimeout(noteTimer);
  if (note.contains(document.activeElement)) focusPiles();
  note.remove();
  note = undefined;
  messageArea.classList.remove("has-note");
}

/** Tell a screen reader, after the frame. @param {string | (() => Promise<string>)} words */
export function announce(words) {
  const turn = ++narration;
  afterFrame(async () => {
    const text = typeof words === "string" ? words : await words();
    // A new element each time, so that the same words are spoken again.
    if (turn === narration) narrator.replaceChildren(h("p", {}, text));
  });
}
