// Plays the steps of `test_mixes.py` on the real game and library, in two tabs of two browsers.

import { playOn } from "../../../play/static/play/features/review/play-on.js";
import { Game } from "../../../play/static/play/game/game.js";
import { countEndedGames, keptGames } from "../../../play/static/play/game/library/counting.js";
import { readDaysWon } from "../../../play/static/play/game/library/days-won.js";
import { notePeek, peekCost } from "../../../play/static/play/game/library/peeks.js";
import { readHistory } from "../../../play/static/play/game/library/results.js";
import { holdsAllOf, readShelf } from "../../../play/static/play/game/library/saves.js";
import { standingOf } from "../../../play/static/play/game/library/standing.js";
import { exportText, importText } from "../../../play/static/play/game/library/transfer.js";
import { openLink } from "../../../play/static/play/game/linked.js";

globalThis.playMix = ({ lines, steps }) => {
  const dealt = (deal, moves = "") => ({ deal, draw: 1, order: "alternating", moves });
  const line = () => lines[game.save.record.deal];
  const files = [];
  let [game, otherTab, elsewhere] = [null, null, {}];

  function arrive() {
    [game, otherTab] = [0, 1].map(() => new Game({ draw: 1, order: "alternating" }, () => {}));
    game.reload();
    if (!game.position) game.deal();
  }

  function play(count, presses = 0) {
    game.rewind(0);
    for (const move of [...line().slice(0, count), ...Array(presses).fill("d")]) game.play(move);
  }

  /** @returns Whether a cost was told beforehand. */
  function peek(kind, record = game.save.record) {
    const told = !!peekCost(kind, record, game);
    notePeek(kind, record, game);
    return told;
  }

  function playOut(count) {
    const told = peek("winning moves");
    for (const move of line().slice(game.moves.length, count)) game.play(move, true);
    return told;
  }

  const actions = {
    play,
    win: () => play(Infinity),
    undo: () => game.undo(),
    redo: () => game.redo(),
    to_start: () => game.rewind(0),
    restart: () => game.restart(),
    new: (id, deal, kind) => game.start(dealt(deal), { id, kind }, "gave-up"),
    daily: (id, deal, day) => game.start(dealt(deal), { id, kind: "daily", day }),
    link(id, deal, presses) {
      const linked = dealt(deal, Array(presses).fill("d").join(" "));
      openLink(game, linked);
      game.note({ id });
      game.play("d");
      if (presses % 2) game.start(dealt(99));
      openLink(game, linked);
    },
    retry(id, deal) {
      playOn({ game }, dealt(deal, lines[deal].slice(0, 30).join(" ")), 20, [], () => {});
      game.note({ id });
      game.play("d");
    },
    ask: () => peek("verdict"),
    review: (deal) => peek("review", dealt(deal, "d")),
    solve: (deal) => peek("winning moves", { ...dealt(deal), order: "fixed" }),
    play_out: playOut,
    bring_back: (id) => game.bringBack(readShelf().find((shelved) => shelved.id === id)),
    other_tab() {
      [game, otherTab] = [otherTab, game];
      game.reload();
    },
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
    const told = actions[name](...values) === true;
    countEndedGames(game.save);
    const results = readHistory().results.map((one) => [one.id, one.won, standingOf(one)]);
    return [results.sort(), readDaysWon().won, told];
  });
};
