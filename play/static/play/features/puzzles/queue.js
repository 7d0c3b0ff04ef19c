// Which puzzles a player has waiting, and in what order.

/** @import { GameRecord } from "../../engine/record.js" */
import { movesOf, recordOf, upTo } from "../../engine/record.js";
import { rulesKey } from "../../engine/rules.js";
import { isToday, readTraining } from "../../game/library/training.js";

/** The level is from 1 to 3, or 0 for a mistake of the player's own. @typedef {GameRecord & {topic?: string, level: number}} Puzzle */

/** @param {Puzzle[]} shipped @param {string} group Such as `topic=wrong-king` or `level=2`; empty for all. */
export function puzzleQueue(shipped, group) {
  const { reviews, tries } = readTraining();
  const own = reviews
    .reverse()
    .flatMap(({ record, faults }) =>
      faults
        .filter(({ kind }) => kind === "mistake")
        .map(({ move, topic }) => ({ ...upTo(record, move - 1), topic, level: 0 })),
    );
  // Early in a game the columns are short, and easier to take in.
  const graded = [...shipped].sort((a, b) => a.level - b.level || a.moves.length - b.moves.length);
  const all = [...own, ...graded]
    .filter(({ topic, level }) => ["", `topic=${topic}`, `level=${level}`].includes(group))
    .map(({ level, ...fields }) => {
      const record = recordOf(fields);
      const id = `${record.deal ?? record.deck}/${rulesKey(record)}/${movesOf(record).length}`;
      return { id, record, level, tried: tries.find((tried) => tried.id === id) };
    });
  const missed = all.filter(({ tried }) => tried && !tried.solved && !isToday(tried));
  return {
    waiting: [...missed, ...all.filter(({ tried }) => !tried)],
    solved: all.filter(({ tried }) => tried?.solved).length,
    count: all.length,
  };
}
