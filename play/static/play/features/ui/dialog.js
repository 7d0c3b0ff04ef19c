/** @import { Child } from "../../lib/dom.js" */
import { closeButton, h } from "../../lib/dom.js";

/**
 * Open a modal dialog, which makes the board inert and stops its clock. Closing removes it.
 * @param {string} title @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const close = closeButton(() => dialog.close());
  const head = h("div", { className: "dialog-head" }, h("h2", {}, title), close);
  const body = h("div", { className: "dialog-body", tabIndex: 0 }, ...content);
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() }, head, body);
  // The dialog has no padding, so only a press on its backdrop lands on the element itself.
  dialog.onpointerdown = (down) => {
    dialog.onclick = ({ target }) => {
      if (target === dialog && down.target === dialog) dialog.close();
    };
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} title @param {Child[]} content */
export const dialogSection = (title, ...content) =>
  h("section", {}, h("h3", {}, title), ...content);
