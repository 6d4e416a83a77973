// @ts-check
// The time left for a timed decision. It stands still while the clock is stopped.

/** @import { TimeLeft, TimeLimit, Timers } from "./types.js" */

const REFRESH_MS = 100;
// A longer gap means that the tab or the machine was asleep, which is not the player's time.
const LONGEST_GAP_MS = 1000;

export class Countdown {
  /** @type {TimeLimit["key"] | undefined} */
  #key = undefined;
  #cancel = () => {};
  #timers;
  #clock;
  #onChange;

  /**
   * @param {Timers} timers
   * @param {{ running: boolean }} clock
   * @param {(time: TimeLeft | null) => void} onChange
   */
  constructor(timers, clock, onChange) {
    this.#timers = timers;
    this.#clock = clock;
    this.#onChange = onChange;
  }

  /**
   * A limit with the same key as the last one goes on where it was, unless it says how much is left.
   * @param {TimeLimit | null} limit
   */
  set(limit) {
    if (limit?.key === this.#key && limit?.leftMs === undefined) return;
    this.#cancel();
    this.#key = limit?.key;
    if (!limit) return this.#onChange(null);
    const fullMs = limit.seconds * 1000;
    let [leftMs, readAt] = [limit.leftMs ?? fullMs, this.#timers.now()];
    const read = () => {
      const now = this.#timers.now();
      if (this.#clock.running) leftMs = Math.max(0, leftMs - Math.min(now - readAt, LONGEST_GAP_MS));
      readAt = now;
      this.#onChange({ leftMs, fullMs });
    };
    this.#cancel = this.#timers.every(REFRESH_MS, read);
    read();
  }
}
