// The winning moves on “Solve my deal” are a peek, whether they are read or watched.

import { recordOf } from "../../engine/record.js";
import { notePeek, peekCost } from "../../game/library/peeks.js";
import { find } from "../../lib/dom.js";
import { costNote } from "./offers.js";

export function guardSolution() {
  const steps = find("details.steps");
  if (!steps) return;
  const { search } = /** @type {HTMLAnchorElement} */ (find(".own-deal [data-verdict] .primary"));
  const record = recordOf(Object.fromEntries(new URLSearchParams(search)));
  steps.before(costNote(peekCost("winning moves", record)));
  steps.ontoggle = () => notePeek("winning moves", record);
}
