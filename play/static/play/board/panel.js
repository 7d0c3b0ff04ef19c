// The one message of help, from a hint to a review. It stays until it is replaced or closed.

/** @import { Parts } from "./parts.js" */
import { button, buttonRow, closeButton, h, setAttribute } from "../lib/dom.js";

/** A button. Its action is a function, or a `[data-action]`. @typedef {[label: string, action: string | (() => unknown), cost?: string]} Offer */
/**
 * A `hint` or an `answer` is about one position. The coach leads along a line while `advising` (the
 * best move), `guiding` (the winning moves) or `playing` them. A `review` or `task` can't be dismissed.
 * @typedef {"" | "dead end" | "hint" | "answer" | "advising" | "guiding" | "playing" | "review" | "task"} Subject
 */

/** No button stands out for these, because the likeliest next step is on the cards. */
const ON_THE_CARDS = ["hint", "task"];

export class Panel {
  /** Names what is being said; empty while the panel is closed. @type {Subject} */
  subject = "";
  /** Goes up at each change, so that a late answer can tell that it is no longer wanted. */
  turn = 0;
  words = h("div", { className: "words", "aria-live": "polite" });
  offers = buttonRow();
  closer = closeButton(() => this.dismiss());
  element = h("div", { className: "panel" }, this.words, this.offers, this.closer);

  /** @param {HTMLElement} area @param {Parts["open"]} view */
  constructor(area, view) {
    this.view = view;
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) this.dismiss();
    });
    area.append(this.element); // under Finish, which then stays in sight
  }

  /** @param {Subject} subject @param {string | Node} words @param {Offer[]} offers The likeliest first. */
  show(subject, words, ...offers) {
    const hadFocus = this.#hasFocus();
    this.subject = subject;
    this.turn++;
    this.element.classList.add("message", "closable");
    if (this.words.textContent !== words) this.words.replaceChildren(words);
    // Buttons are reused, so that one can be pressed again and again without losing the focus.
    const buttons = [...this.offers.querySelectorAll("button")];
    for (const spare of buttons.splice(offers.length)) spare.remove();
    offers.forEach(([label, action, cost], index) => {
      buttons[index] ??= this.offers.appendChild(button("", () => {}));
      buttons[index].classList.toggle("primary", !index && !ON_THE_CARDS.includes(subject));
      if (buttons[index].textContent !== label) buttons[index].textContent = label;
      const isDataAction = typeof action === "string";
      buttons[index].onclick = (click) => {
        if (isDataAction) return;
        click.stopPropagation(); // the action may give this button a `data-action`
        action();
      };
      setAttribute(buttons[index], "data-action", isDataAction && action);
      setAttribute(buttons[index], "title", cost || false); // a screen reader says it with the button
    });
    const costs = new Set(offers.map(([, , cost = ""]) => cost).filter(Boolean));
    this.offers.querySelector(".cost")?.remove();
    if (costs.size) this.offers.append(h("small", { className: "cost" }, [...costs].join(" ")));
    this.element.parentElement?.scrollTo(0, 0);
    if (hadFocus && !this.offers.contains(document.activeElement)) this.focus();
  }

  focus() {
    (this.offers.querySelector("button") ?? this.closer).focus({ preventScroll: true });
  }

  close() {
    if (!this.subject) return;
    if (this.#hasFocus()) this.view.focus();
    this.subject = "";
    this.turn++;
    this.element.classList.remove("message", "closable");
    this.words.replaceChildren();
    this.offers.replaceChildren();
  }

  /** For when the position has changed. */
  closeIfOutdated() {
    if (["hint", "answer"].includes(this.subject)) this.close();
  }

  dismiss() {
    if (["", "review", "task"].includes(this.subject)) return;
    this.view.clearMarks();
    this.close();
  }

  #hasFocus() {
    return this.element.contains(document.activeElement);
  }
}
