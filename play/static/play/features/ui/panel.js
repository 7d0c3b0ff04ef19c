// Where the coach talks, beside the felt.

/** @import { View } from "../../board/view.js" */
import { gettext } from "../../lib/built.js";
import { button, buttonRow, h } from "../../lib/dom.js";
import { costNote } from "../coach/cost.js";

/** @typedef {[label: string, action: () => unknown, cost?: string]} Offer */
/**
 * @typedef {"" | "dead end" | "thinking" | "excuse" | "verdict" | "rewinding" | "guiding"
 *   | "playing" | "advising" | "review"} Topic
 */

export class Panel {
  /** Names what is being said; empty while the panel is closed. @type {Topic} */
  topic = "";
  /** Counts what was shown, so that a late answer can tell that the talk has moved on. */
  turn = 0;
  /** Called once, when the topic changes. @type {(() => void) | null} */
  onLeave = null;
  words = h("p", { "aria-live": "polite" });
  offers = buttonRow();
  closer = button("✕", () => this.dismiss(), "close", gettext("Close"));
  element = h("div", { className: "coach" }, this.words, this.offers, this.closer);

  /** @param {View} view */
  constructor(view) {
    this.view = view;
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) this.dismiss();
    });
    view.dock(this.element);
  }

  /** @param {Topic} topic @param {string | Node} words @param {Offer[]} offers The likeliest first. */
  show(topic, words, ...offers) {
    const hadFocus = this.#hasFocus();
    this.#turnTo(topic);
    this.element.classList.add("open");
    const text = typeof words === "string" ? words : words.textContent;
    if (this.words.textContent !== text) this.words.replaceChildren(words);
    // Buttons are reused, so that one can be pressed again and again without losing the focus.
    const buttons = [...this.offers.querySelectorAll("button")];
    for (const spare of buttons.splice(offers.length)) spare.remove();
    offers.forEach(([label, action], index) => {
      buttons[index] ??= this.offers.appendChild(button("", action, index ? "" : "primary"));
      if (buttons[index].textContent !== label) buttons[index].textContent = label;
      buttons[index].onclick = action;
    });
    const costs = new Set(offers.map(([, , cost = ""]) => cost).filter(Boolean));
    this.offers.querySelector(".cost")?.remove();
    this.offers.append(costNote([...costs].join(" ")));
    if (hadFocus && !this.offers.contains(document.activeElement)) this.focus();
  }

  focus() {
    (this.offers.querySelector("button") ?? this.closer).focus({ preventScroll: true });
  }

  close() {
    if (!this.topic) return;
    if (this.#hasFocus()) this.view.focus();
    this.#turnTo("");
    this.element.classList.remove("open");
    this.words.replaceChildren();
    this.offers.replaceChildren();
  }

  dismiss() {
    if (this.topic) this.view.clearMarks();
    this.close();
  }

  /** @param {Topic} topic */
  #turnTo(topic) {
    if (topic !== this.topic) {
      this.onLeave?.();
      this.onLeave = null;
    }
    this.topic = topic;
    this.turn++;
  }

  #hasFocus() {
    return this.element.contains(document.activeElement);
  }
}
