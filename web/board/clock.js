// @ts-check
// Whether time passes in a game, and when live play's next tick is due.

/** @import { Timers } from "./types.js" */

const COUNT_FROM = 3;
const COUNT_MS = 600;

export class Clock {
  running = false;
  /** The number that a count-in has reached, or 0. */
  count = 0;
  #dueAt = 0;
  #cancelCount = () => {};
  #timers;
  #onCount;

  /**
   * @param {Timers} timers
   * @param {() => void} onCount Called at each number of a count-in, and at its end.
   */
  constructor(timers, onCount) {
    this.#timers = timers;
    this.#onCount = onCount;
  }

  run() {
    this.running = true;
  }

  /** @param {number} tickMs */
  startTicks(tickMs, countsIn = true) {
    const count = countsIn ? COUNT_FROM : 0;
    this.#dueAt = this.#timers.now() + count * COUNT_MS + tickMs;
    this.#countDown(count);
  }

  stop() {
    this.#cancelCount();
    this.running = false;
    this.count = 0;
  }

  untilTick() {
    return Math.max(0, this.#dueAt - this.#timers.now());
  }

  /**
   * A late tick is not made up for: a slow machine slows the game.
   * @param {number} tickMs
   */
  ticked(tickMs) {
    this.#dueAt = Math.max(this.#dueAt, this.#timers.now() - tickMs / 2) + tickMs;
  }

  /** @param {number} count */
  #countDown(count) {
    this.#cancelCount();
    this.count = count;
    this.running = count === 0;
    if (count) this.#cancelCount = this.#timers.after(COUNT_MS, () => this.#countDown(count - 1));
    this.#onCount();
  }
}
