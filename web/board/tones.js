// @ts-check
// What each cue sounds like: a few notes that are struck, and die away.

/** @import { Cue } from "./cues.js" */
/** @typedef {[start: number, hertz: number, seconds: number, loudness: number, endHertz?: number]} Note */

const ATTACK_SECONDS = 0.006; // a note that began at once would click
const FADED = 0.001; // of its loudness, where a note ends
const [G3, C4, E4, G4, A4, C5, E5, G5, A5, C6] = [196, 262, 330, 392, 440, 523, 659, 784, 880, 1047];

/** @type {Record<Cue, Note[]>} A phone's speaker gives little below 300 Hz, so a low note has a higher one over it. */
export const NOTES = {
  move: [
    [0, 420, 0.11, 0.11, 300],
    [0, 940, 0.05, 0.04, 760],
  ],
  dice: [
    [0, 1180, 0.05, 0.06, 900],
    [0.055, 830, 0.05, 0.08, 640],
    [0.13, 1320, 0.045, 0.05, 1050],
    [0.185, 920, 0.05, 0.07, 700],
    [0.27, 700, 0.08, 0.08, 520],
  ],
  refusal: [
    [0, E4, 0.16, 0.07],
    [0.11, C4, 0.22, 0.08],
  ],
  turn: [
    [0, E5, 0.3, 0.07],
    [0.13, A5, 0.6, 0.07],
  ],
  second: [[0, A5, 0.09, 0.06]],
  "time-out": [
    [0, A5, 0.25, 0.07],
    [0.14, A4, 0.7, 0.1],
  ],
  won: [
    [0, C5, 0.4, 0.07],
    [0.11, E5, 0.4, 0.07],
    [0.22, G5, 0.5, 0.07],
    [0.36, C6, 1, 0.06],
    [0.36, C5, 1, 0.04],
  ],
  drawn: [
    [0, G4, 0.5, 0.08],
    [0.2, G4, 0.8, 0.06],
    [0.2, C5, 0.8, 0.04],
  ],
  lost: [
    [0, G4, 0.5, 0.08],
    [0.22, E4, 0.5, 0.08],
    [0.44, C4, 1, 0.08],
    [0.44, G3, 1, 0.04],
  ],
};

/** @type {(context: BaseAudioContext, cue: Cue) => void} */
export function sound(context, cue) {
  // A little ahead, for the audio thread may be past the present already, and would cut into the attack.
  const now = context.currentTime + 0.02;
  for (const [start, hertz, seconds, loudness, endHertz = hertz] of NOTES[cue]) {
    const [from, to] = [now + start, now + start + seconds];
    const [oscillator, level] = [new OscillatorNode(context), new GainNode(context, { gain: 0 })];
    oscillator.frequency.setValueAtTime(hertz, from).exponentialRampToValueAtTime(endHertz, to);
    level.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(loudness, from + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(loudness * FADED, to);
    oscillator.connect(level).connect(context.destination);
    oscillator.start(from);
    oscillator.stop(to);
  }
}
