// The sounds of cards, shaped from noise on the spot so that there is nothing to download.

/** @import { Board } from "../../board/controls.js" */
/** @import { Change, Game } from "../../game/game.js" */
import { isWon } from "../../engine/position.js";
import { afterFrame } from "../../lib/timing.js";

/** @typedef {[fromHertz: number, toHertz: number, rise: number, fall: number, volume: number]} Noise */

/** A corner leaving the thumb, a card across cloth, its landing there, and on another card. */
const NOISES = /** @satisfies {Record<string, Noise>} */ ({
  flick: [4200, 2600, 0.003, 0.05, 0.4],
  brush: [1400, 3200, 0.07, 0.09, 0.13],
  pat: [900, 450, 0.002, 0.07, 0.8],
  snap: [2600, 1500, 0.001, 0.06, 0.6],
});
/** Five even steps to the octave, near a gamelan's slendro. */
const WIN_HERTZ = [0, 1, 2, 3, 5].map((step) => 523 * 2 ** (step / 5));

/** @type {AudioContext} */
let audio;
/** @type {AudioBuffer} */
let hiss;

/** @param {Board} board */
export function installSound({ game, view }) {
  let known = game.moves.length;
  game.onChange((change) => {
    const added = game.moves.length - known;
    known += added;
    if (!game.options.sound || change === "resume") return;
    const sound = () => {
      wakeAudio();
      soundChange(game, change, added);
      if (isWon(game.position)) view.atRest().then(() => isWon(game.position) && ringWin());
    };
    // The frame that shows the move comes first.
    afterFrame(sound);
  });
}

export function playSample() {
  wakeAudio();
  riffle(8, 0.045);
}

/**
 * Times are in seconds, and follow the cards' motion.
 * @param {Game} game @param {Change} change @param {number} added How many moves it made.
 */
function soundChange({ moves, line, position }, change, added) {
  const move = moves[moves.length - 1];
  const before = line[line.length - 2];
  if (change === "deal") riffle(14, 0.045);
  else if (change === "finish") riffle(Math.min(added, 24), 0.045);
  else if (change === "undo" || !move) rustle(NOISES.brush, 0);
  else if (position.turnOvers > before.turnOvers) riffle(6, 0.025);
  else if (move === "d") riffle(position.waste.length - before.waste.length, 0.04);
  else {
    rustle(NOISES.brush, 0);
    rustle(move.endsWith("f") ? NOISES.snap : NOISES.pat, 0.11);
    if (`${position.hidden}` !== `${before.hidden}`) rustle(NOISES.flick, 0.19);
  }
}

function wakeAudio() {
  audio ??= new AudioContext();
  audio.resume();
  if (hiss) return;
  hiss = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  const samples = hiss.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
}

/** @param {number} cards @param {number} apart */
function riffle(cards, apart) {
  for (let card = 0; card < cards; card++) rustle(NOISES.flick, card * apart);
  rustle(NOISES.pat, cards * apart + 0.05);
}

/** No two are quite alike, or a run of them would buzz. @param {Noise} noise @param {number} delay */
function rustle([from, to, rise, fall, volume], delay) {
  const start = audio.currentTime + delay;
  const pitch = 0.85 + Math.random() * 0.3;
  const band = new BiquadFilterNode(audio, { type: "bandpass" });
  band.frequency.setValueAtTime(from * pitch, start);
  band.frequency.linearRampToValueAtTime(to * pitch, start + rise + fall);
  const source = new AudioBufferSourceNode(audio, { buffer: hiss });
  source.connect(band).connect(envelope(start, rise, fall, volume));
  source.start(start, Math.random() * 0.3, rise + fall);
}

function ringWin() {
  for (const [index, hertz] of WIN_HERTZ.entries()) {
    const start = audio.currentTime + index * 0.14;
    // A struck bar's overtone is at 2.76 times its pitch, and dies sooner.
    for (const [ratio, fall, volume] of [
      [1, 1.6, 0.09],
      [2.76, 0.4, 0.03],
    ]) {
      const tone = new OscillatorNode(audio, { frequency: hertz * ratio });
      tone.connect(envelope(start, 0.004, fall, volume));
      tone.start(start);
      tone.stop(start + fall);
    }
  }
}

/** @param {number} start @param {number} rise @param {number} fall @param {number} volume */
function envelope(start, rise, fall, volume) {
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(volume, start + rise);
  node.gain.exponentialRampToValueAtTime(volume / 100, start + rise + fall);
  node.connect(audio.destination);
  return node;
}
