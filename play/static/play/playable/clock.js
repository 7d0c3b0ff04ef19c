import { formatTime } from "../game/clock.js";
import { find } from "../lib/dom.js";

/** Tick the session board's time between moves, up to the longest pause that the server counts. */
export function runClock() {
  if (!document.querySelector("[data-clock]")) return;
  setInterval(() => {
    const clock = find("[data-clock]");
    const [shown = 0, limit = 0] = String(clock.dataset.clock).split(" ").map(Number);
    if (shown >= limit) return;
    clock.dataset.clock = `${shown + 1} ${limit}`;
    clock.textContent = formatTime((shown + 1) * 1000);
  }, 1000);
}
