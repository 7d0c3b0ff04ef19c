import { rulesOf } from "../engine/rules.js";
import { Game } from "../game/game.js";
import { late } from "./late.js";
import { root } from "./markup.js";

export const game = new Game(rulesOf(root.dataset), (trouble, goOn) =>
  late.then(({ tellOfTrouble }) => tellOfTrouble(trouble, goOn)),
);
