// Paces live play: a count-in, then one tick after another, with a pause.

const COUNT_FROM = 3;
const COUNT_MS = 600;

export class Ticker {
  constructor(onChange) {
    this.onChange = onChange;
    this.running = false;
    this.count = 0;
    this.dueAt = 0;
    this.inputs = new Map();
  }

  start(tickMs, countsIn = true) {
    const count = countsIn ? COUNT_FROM : 0;
    this.dueAt = performance.now() + count * COUNT_MS + tickMs;
    this.countDown(count);
  }

  countDown(count) {
    clearTimeout(this.timeout);
    this.count = count;
    this.running = count === 0;
    if (count) this.timeout = setTimeout(() => this.countDown(count - 1), COUNT_MS);
    this.onChange();
  }

  stop() {
    clearTimeout(this.timeout);
    this.running = false;
    this.count = 0;
    this.inputs.clear();
  }

  // A late tick is not made up for: a slow machine slows the game.
  wait() {
    return Math.max(0, this.dueAt - performance.now());
  }

  // The inputs of the tick that is now being sent, as pairs of seat and action.
  take(frame, heldMoves, tickMs) {
    this.dueAt = Math.max(this.dueAt, performance.now() - tickMs / 2) + tickMs;
    const chosen = new Map([...heldMoves.map((move) => [move.seat, move.action]), ...this.inputs]);
    this.inputs.clear();
    return [...chosen].filter(([seat, action]) => frame.moves.some((move) => move.seat === seat && move.action === action));
  }
}
