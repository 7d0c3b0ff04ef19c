// The winning moves on “Solve my deal” are a peek, whether they are read or watched.

import { rulesOf } from "../../engine/rules.js";
import { notePeek, peekCost } from "../../game/library/peeks.js";
import { find } from "../../lib/dom.js";
import { costNote } from "./offers.js";

export function guardSolution() {
  const steps = find("details.steps");
  if (!steps) return;
  const { hash } = /** @type {HTMLAnchorElement} */ (find(".own-deal [data-verdict] .primary"));
  const fields = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const record = {
    deal: Number(fields.deal),
    deck: fields.deck,
    ...rulesOf(fields),
    moves: fields.moves,
  };
  steps.before(costNote(peekCost("winning moves", record)));
  steps.ontoggle = () => notePeek("winning moves", record);
}
