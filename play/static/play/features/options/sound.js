// Quiet sounds, made on the spot so that there is nothing to download.

/** @import { Board } from "../../board/controls.js" */
import { isWon } from "../../engine/position.js";

/** @type {AudioContext | undefined} */
let audio;

/** @param {Board} board */
export function installSound({ game }) {
  game.onChange((change) => {
    if (!game.options.sound || change === "resume") return;
    const last = game.moves[game.moves.length - 1];
    if (isWon(game.position)) chime([523, 659, 784, 1047, 1319], 0.5);
    else if (change === "deal") chime([196, 220, 247, 262], 0.06);
    else if (change === "undo") chime([175], 0.06);
    else if (last.endsWith("f")) chime([784], 0.2);
    else chime([last === "d" ? 220 : 294], 0.06);
  });
}

/** @param {number[]} pitches In hertz. @param {number} seconds How long each rings. */
function chime(pitches, seconds) {
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * Math.min(seconds, 0.12);
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0.08 });
    volume.gain.setTargetAtTime(0, start, seconds / 4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds * 2);
  }
}
