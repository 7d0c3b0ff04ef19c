"""A cheap phone in Chromium: 360×640, 400 kbit/s, 400 ms latency and a CPU slowed 4×."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

from playwright.sync_api import Browser

from tests.browser.chromium import PHONE

Point = tuple[float, float]

FRAME_MS = 1000 / 60
SLOW_NETWORK = {
    "offline": False,
    "latency": 400,
    "downloadThroughput": 50_000,
    "uploadThroughput": 50_000,
}
# Every time ends after a frame has been drawn, so style, layout and paint are in it.
PROBES = """
window.seen = { taps: [], shift: 0 };
const afterFrame = (note) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => note(performance.now());
  port2.postMessage(0);
});
addEventListener("DOMContentLoaded", () => afterFrame((now) => { seen.loaded = now; }));
new MutationObserver(() => {
  seen.scripted = performance.now();
  seen.bytes = performance.getEntriesByType("resource").reduce((sum, r) => sum + r.transferSize, 0);
  afterFrame((now) => { seen.ready = now; });
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
new PerformanceObserver((list) => {
  for (const shift of list.getEntries()) seen.shift += shift.value;
}).observe({ type: "layout-shift", buffered: true });
for (const type of ["pointerup", "click"]) {
  addEventListener(type, ({ target, timeStamp }) => {
    const acts = type === "click" ? "[data-action]" : "[data-pile]";
    if (target.closest(acts)) afterFrame((now) => seen.taps.push(now - timeStamp));
  }, true);
}
window.countFrames = () => {
  const frames = (seen.frames = []);
  const next = (now) => seen.frames === frames && frames.push(now) && requestAnimationFrame(next);
  requestAnimationFrame(next);
};
const { getItem } = Storage.prototype;
Storage.prototype.getItem = function (key) {
  if (key.startsWith("solitaire:game")) seen.resuming ??= performance.now();
  return getItem.call(this, key);
};
"""


class Phone:
    def __init__(self, browser: Browser, url: str) -> None:
        self.page = browser.new_context(**PHONE, base_url=url).new_page()  # type: ignore[arg-type]
        self.page.add_init_script(PROBES)
        self.session = self.page.context.new_cdp_session(self.page)

    def slow_network(self) -> None:
        self.session.send("Network.enable")
        self.session.send("Network.emulateNetworkConditions", SLOW_NETWORK)

    @contextmanager
    def slowed(self) -> Iterator[None]:
        """A slowed page burns a core even at rest, so only the one being measured is slowed."""
        self.session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        yield
        self.session.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def seen(self, name: str) -> Any:
        self.page.wait_for_function("(name) => name in seen", arg=name, polling=250)
        return self.page.evaluate("(name) => seen[name]", name)

    def wait_until_kept(self) -> None:
        while not self.page.evaluate("async () => !!(await caches.match('/id/offline.json'))"):
            self.page.wait_for_timeout(250)

    def _touch(self, kind: str, *points: Point) -> None:
        fingers = [{"x": x, "y": y} for x, y in points]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def tap(self, point: Point) -> float:
        """The time from the finger's lifting to the next frame."""
        with self.slowed():
            self._touch("touchStart", point)
            time.sleep(0.08)
            self._touch("touchEnd")
            time.sleep(0.35)
        return float(self.page.evaluate("seen.taps.pop()"))

    def drag(self, start: Point) -> int:
        """How many frames are dropped while a finger goes 180 px left and back in 120 steps."""
        with self.slowed():
            self._touch("touchStart", start)
            self.page.evaluate("countFrames()")
            for step in (*range(1, 61), *range(59, -1, -1)):
                self._touch("touchMove", (start[0] - step * 3, start[1]))
            frames = self.page.evaluate(
                "() => { const { frames } = seen; delete seen.frames; return frames; }"
            )
            self._touch("touchEnd")
        time.sleep(0.4)
        return sum(round((b - a) / FRAME_MS) - 1 for a, b in pairwise(frames))
