// Plays the steps of `test_mixes.py` on the real game and library, in two browsers' storage.

import { Game } from "../../../play/static/play/game/game.js";
import { countEndedGames, keptGames } from "../../../play/static/play/game/library/counting.js";
import { readDaysWon } from "../../../play/static/play/game/library/days-won.js";
import { readHistory } from "../../../play/static/play/game/library/results.js";
import { holdsAllOf, readShelf } from "../../../play/static/play/game/library/saves.js";
import { standingOf } from "../../../play/static/play/game/library/standing.js";
import { exportText, importText } from "../../../play/static/play/game/library/transfer.js";

globalThis.playMix = ({ record, steps }) => {
  const line = record.moves.split(" ");
  const dealt = { ...record, moves: "" };
  const files = [];
  let [game, elsewhere] = [null, {}];

  function arrive() {
    game = new Game(1, record.order, () => {});
    game.reload();
    if (!game.position) game.deal();
  }

  function play(count, presses = 0) {
    game.rewind(0);
    for (const move of [...line.slice(0, count), ...Array(presses).fill("d")]) game.play(move);
  }

  const actions = {
    play,
    win: () => play(line.length),
    undo: () => game.undo(),
    restart: () => game.restart(),
    new: (id) => game.start(dealt, { id, kind: "random" }, "gave-up"),
    daily: (id, day) => game.start(dealt, { id, kind: "daily", day }),
    link: (id) => game.start({ ...dealt, moves: line[0] }, { id }),
    watch: (id) => game.start(dealt, { id, coached: "watched" }),
    ask: () => game.save.coached || game.note({ coached: true }),
    play_out: () => game.save.coached === "watched" || game.note({ coached: "played" }),
    bring_back: (id) => game.bringBack(readShelf().find((shelved) => shelved.id === id)),
    export: () => files.push(exportText(game.save, game.options)),
    import(number) {
      const { games, shelf } = JSON.parse(files[number]);
      const before = [...keptGames(), ...games, ...shelf].filter(({ record }) => record.moves);
      const { leftOut } = importText(files[number]);
      game.reload();
      const lost = before.filter((old) => !keptGames().some((kept) => holdsAllOf(kept, old)));
      if (lost.length && !leftOut) throw new Error(`moves were lost: ${JSON.stringify(lost)}`);
    },
    other_browser() {
      const here = { ...localStorage };
      localStorage.clear();
      Object.assign(localStorage, elsewhere);
      elsewhere = here;
      arrive();
    },
  };

  localStorage.clear();
  arrive();
  return steps.map(([name, ...values]) => {
    actions[name](...values);
    countEndedGames(game.save);
    const results = readHistory().results.map((one) => [one.id, one.won, standingOf(one)]);
    return [results.sort(), readDaysWon().won];
  });
};
