/** @import { GameRecord } from "../engine/record.js" */
/** @import { Game } from "./game.js" */
/** @import { Save } from "./library/saves.js" */
import { asQuery } from "../engine/record.js";
import { readShelf } from "./library/saves.js";

/** Resume an unfinished game that came from this link, or else start the link's game. @param {Game} game @param {GameRecord} linked */
export function openLink(game, linked) {
  /** @param {Save} save */
  const isFromLink = ({ record, given, won, coachMove }) => {
    const moves = `${record.moves}`.split(" ", given).join(" "); // a shelved game may be damaged
    return !won && !coachMove && asQuery({ ...record, moves }) === asQuery(linked);
  };
  if (isFromLink(game.save) || asQuery(game.save.record) === asQuery(linked)) return;
  const aside = readShelf().find((save) => save.left === "set-aside" && isFromLink(save));
  if (aside) game.bringBack(aside);
  else game.start(linked);
}
