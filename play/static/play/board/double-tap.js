import { repeats } from "./gesture.js";

/** What has just appeared under a finger must not take the second half of a double tap. */
export function ignoreWhatAppears() {
  /** @type {PointerEvent | undefined} */
  let up;
  /** What the first press was on, and its words then. @type {[Element | null, string?]} */
  let first = [null];
  let [differs, ignored] = [false, false];
  /** @param {Event} event */
  const guard = (event) => {
    if (!ignored) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  /** @param {PointerEvent} down */
  const onDown = (down) => {
    const on = /** @type {Element} */ (down.target).closest("button, a, label, input, .piles");
    const words = on?.matches("button") ? on.textContent : "";
    differs = on !== first[0] || words !== first[1];
    ignored = differs && repeats(down, up);
    if (!ignored) first = [on, words];
    guard(down);
  };
  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", (event) => (up = event), true);
  /** For a mouse, `detail` counts the clicks. @param {MouseEvent} click */
  const onClick = (click) => {
    if (up?.pointerType === "mouse") ignored = differs && click.detail > 1;
    if (click.detail) guard(click);
  };
  addEventListener("click", onClick, true);
}
