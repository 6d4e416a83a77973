// @ts-check
// Which sound a change on a board calls for, if any. It uses no DOM, so Node can test it.

/** @import { Frame, TimeLeft, Update } from "./types.js" */
/** @typedef {"move" | "dice" | "refusal" | "second" | "time-out" | "won" | "drawn" | "lost" | "turn"} Cue */

const LAST_SECONDS = 5;
// A cue that is called for again as soon as this belongs to one burst, which sounds once.
const BURST_MS = { move: 200, dice: 400, refusal: 300 };

/** @param {Frame} frame */
const diceIn = ({ scene }) =>
  [...scene.sprites, ...(scene.tray?.sprites ?? [])].filter(({ entrance }) => entrance === "roll").map(({ id }) => id);

/** @type {(before?: number | null, now?: number | null) => boolean} */
const isALastSecond = (before, now) => Boolean(now && now <= LAST_SECONDS && now + 1 === before);

/** @type {(before: Frame, update: Update) => Cue | undefined} */
function cueFor(before, { frame, played, raced }) {
  if (!played) return undefined;
  if (frame.outcome && !before.outcome) return frame.outcome;
  if (frame.lesson?.kind === "puzzle" && frame.lesson.done && !before.lesson?.done) return "won";
  if (played === "timeout") return "time-out";
  if (isALastSecond(before.secondsLeft, frame.secondsLeft)) return "second";
  if (raced) return undefined;
  const thrown = diceIn(before);
  if (diceIn(frame).some((id) => !thrown.includes(id))) return "dice";
  return frame.ply === before.ply ? undefined : "move";
}

export class Cues {
  /** @type {Frame | undefined} */
  #frame = undefined;
  /** @type {number | undefined} */
  #seconds = undefined;
  /** @type {Map<Cue, number>} */
  #calledAt = new Map();
  #now;
  #play;

  /**
   * @param {() => number} now
   * @param {(cue: Cue) => void} play
   */
  constructor(now, play) {
    this.#now = now;
    this.#play = play;
  }

  /** @param {Update} update */
  show(update) {
    const cue = this.#frame && cueFor(this.#frame, update);
    this.#frame = update.frame;
    if (cue) this.#call(cue);
  }

  /** @param {TimeLeft | null} time */
  showTime(time) {
    const seconds = time ? Math.ceil(time.leftMs / 1000) : undefined;
    if (isALastSecond(this.#seconds, seconds)) this.#call("second");
    this.#seconds = seconds;
  }

  refused() {
    this.#call("refusal");
  }

  /** @param {Cue} cue */
  #call(cue) {
    const now = this.#now();
    const sinceMs = now - (this.#calledAt.get(cue) ?? -Infinity);
    this.#calledAt.set(cue, now);
    if (sinceMs >= (Reflect.get(BURST_MS, cue) ?? 0)) this.#play(cue);
  }
}
