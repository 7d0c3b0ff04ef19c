// The server checks a shared link and hands its record over in the address's fragment.
// Offline, the service worker hands it over unchecked.

import { randomDeal } from "../engine/deal.js";
import { recordOf } from "../engine/record.js";
import { limitOf, rulesOf } from "../engine/rules.js";
import { lastVisit } from "../game/library/last-visit.js";
import { openLink } from "../game/linked.js";
import { gettext } from "../lib/built.js";
import { linkButton } from "../lib/dom.js";
import { root } from "./markup.js";
import { say } from "./messages.js";
import { game } from "./page-game.js";

/**
 * Where a link names no language the server guesses one, and ends the fragment with `&`.
 * @returns {boolean} Whether this page is being left for the language last used.
 */
export function leaveForLastLanguage() {
  if (!location.hash.endsWith("&")) return false;
  const query = location.hash.slice(1, -1);
  const { language = "" } = lastVisit();
  const elsewhere = language !== document.documentElement.lang;
  const leaving = elsewhere && `${root.dataset.languages}`.split(" ").includes(language);
  if (leaving) location.replace(`/${language}/play/?${query}`);
  return leaving;
}

/** Open the game in the address, once: a reload resumes from the save. */
export function openLinkedGame() {
  // Chat apps take the end of a sentence for part of a link.
  const query = location.hash.slice(1).replace(/[.,;:!?)&]+$/, "");
  const fields = Object.fromEntries(new URLSearchParams(query));
  const rules = rulesOf({ draw: game.draw, ...fields });
  // A link with a limit on passes and no deal asks for a new game.
  const { deck, deal = limitOf(rules) ? randomDeal() : undefined, moves } = fields;
  if (!deck && deal === undefined) return;
  history.replaceState(null, "", location.pathname + location.search.replace("?limited", ""));
  const { passes: _, scoring: __, ...others } = fields;
  try {
    // A misnamed limit must not open an unlimited game.
    if (/pass|redeal|scoring|vegas/i.test(`${Object.keys(others)}`)) throw new Error("unreadable");
    const friend = fields.result?.slice(0, 24);
    openLink(game, recordOf({ deal, deck, moves, ...rules }));
    if (friend) game.note({ friend });
  } catch {
    const why = linkButton(gettext("See why"), `${root.dataset.play}?${query}`);
    queueMicrotask(() => say(gettext("This link can't be opened"), why));
  }
}
