// The server never sees which section a reader came for. A translation has the same anchors.

function keepSection() {
  if (!/^#[\w%-]+$/.test(location.hash)) return; // such as a game
  for (const link of document.querySelectorAll("a.language")) {
    /** @type {HTMLAnchorElement} */ (link).hash = location.hash;
  }
}

addEventListener("DOMContentLoaded", keepSection);
addEventListener("hashchange", keepSection);
