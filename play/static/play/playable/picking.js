import { findAll } from "../lib/dom.js";
import { boardOf, dropsFor, putDown, radioOf, within } from "./parts.js";

/** Shortcuts on top of what radio buttons and submit buttons do by themselves. */
export function addPickingShortcuts() {
  document.addEventListener("click", onPickingClick);
  document.addEventListener("keydown", onPickingKey);
}

/** @param {MouseEvent} event */
function onPickingClick(event) {
  const pressed = within(event, ".drop, label.card");
  if (!pressed) return;
  const board = boardOf(pressed);
  if (pressed.matches(".drop")) {
    if (!pressed.parentElement?.querySelector(":checked")) return;
  } else if (!radioOf(pressed).checked) {
    return;
  }
  // A second press on the picked card sends it up if it can go, and otherwise puts it down.
  event.preventDefault();
  if (pressed.matches(".goes-up + *")) findAll(".foundation .drop", board)[0]?.click();
  else putDown(board);
}

/** @param {KeyboardEvent} event */
function onPickingKey(event) {
  const focused = within(event, "input, .drop");
  if (!focused || event.altKey || event.ctrlKey || event.metaKey) return;
  const board = boardOf(focused);
  const card = focused.matches(".drop")
    ? board.querySelector(":checked + .card")
    : focused.nextElementSibling;
  if (!card?.matches(".card")) return;
  const drops = dropsFor(card).filter((drop) => drop.tabIndex === 0);
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") {
    radioOf(card).focus();
    putDown(board);
  } else if (event.key === "Enter" && focused === radioOf(card)) {
    radioOf(card).checked = true;
    drops[0]?.focus();
  } else if (step && focused.matches(".drop")) {
    drops[(drops.indexOf(focused) + step + drops.length) % drops.length]?.focus();
  } else {
    return;
  }
  event.preventDefault();
}
