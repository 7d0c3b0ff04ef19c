import { applyLooks, readOptions } from "../game/library/options.js";
import { assetUrl } from "../lib/built.js";

/** Runs in the head of every page, so that the player's theme is there at the first paint. */
export function startPage() {
  applyLooks(readOptions());

  // With no `svh`, `100vh` would put the toolbar under a phone browser's bars.
  if (!CSS.supports("height:1svh")) {
    const page = document.documentElement;
    const fit = () => page.style.setProperty("--screen", `${page.clientHeight}px`);
    addEventListener("resize", fit);
    fit();
  }

  // Where a browser refuses workers or the file doesn't come, the site simply needs the network.
  addEventListener("load", () =>
    import(assetUrl("site/offline.js")).then((module) => module.workOffline()).catch(() => {}),
  );
}
