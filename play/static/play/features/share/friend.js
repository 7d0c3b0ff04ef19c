// A result in a link: `result=247-118` is seconds and moves, `0-0` hides both, and a daily
// deal's date may follow. Anyone can write one, so it is only ever shown, and never counted.

/** @import { Board } from "../../board/controls.js" */
/** @import { Save } from "../../game/library/saves.js" */
import { readHistory } from "../../game/library/results.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { afterFrame } from "../../lib/timing.js";
import { onSameDeal } from "../statistics/summary.js";
import { resultFacts } from "../ui/wording.js";

/** @param {{seconds: number, moves: number, day?: string}} result */
export const linkedResult = ({ seconds, moves, day }) =>
  `result=${seconds}-${moves}${day ? `-${day}` : ""}`;

/** The win that came with this game's link. @param {Save} save */
export function friendOf({ friend, given }) {
  const match = /^(\d{1,6})-(\d{1,5})(?:-(\d{4}-\d\d-\d\d))?$/.exec(`${friend}`);
  if (!match || given) return null;
  return { won: true, seconds: Number(match[1]), moves: Number(match[2]), day: match[3] };
}

/** @param {Board} board */
export function installFriend({ game, view }) {
  /** @param {string} words */
  const tell = (words) => view.sayFirst(h("p", {}, words));

  function onDeal() {
    const { save, replaced, options } = game;
    /** @param {Parameters<typeof resultFacts>[0]} result */
    const facts = (result) => ({ result: resultFacts(result, options.hideFigures).join(", ") });
    const friend = friendOf(save);
    const left = replaced?.left === "gave-up" && !replaced.won && friendOf(replaced);
    if (left) tell(gettext("Your friend on the deal you left: %(result)s", facts(left)));
    if (!friend) return;
    if (onSameDeal(readHistory().results, save).length && !save.started) {
      tell(gettext("Your friend on this deal: %(result)s", facts(friend)));
    } else if (!save.started) tell(gettext("A friend won this deal. Play it to see both results."));
  }

  game.onChange((change) => change === "deal" && afterFrame(onDeal));
  setTimeout(onDeal);
}
