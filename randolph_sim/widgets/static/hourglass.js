// The countdown of a timed decision. It stands still while the clock is stopped.
import { html, setText } from "./dom.js";

const REFRESH_MS = 100;
const URGENT_SECONDS = 5;

export class Hourglass {
  constructor(ticker, onEmpty) {
    this.ticker = ticker;
    this.onEmpty = onEmpty;
    this.bar = html("span", { class: "rnd-sand" });
    this.digits = html("span");
    this.node = html("div", { class: "rnd-hourglass", role: "timer", hidden: true }, html("span", {}, this.bar), this.digits);
  }

  get empty() {
    return this.key != null && this.leftMs <= 0;
  }

  set(timer) {
    const key = timer?.key ?? null;
    if (key === this.key) return;
    clearInterval(this.interval);
    this.key = key;
    this.node.hidden = !timer;
    if (!timer) return;
    this.leftMs = this.fullMs = timer.seconds * 1000;
    this.readAt = performance.now();
    this.interval = setInterval(() => this.run(), REFRESH_MS);
    this.run();
  }

  run() {
    const now = performance.now();
    // A long gap means that the tab or the machine was asleep, which is not the player's time.
    if (this.ticker.running) this.leftMs -= Math.min(now - this.readAt, 10 * REFRESH_MS);
    this.readAt = now;
    const seconds = Math.max(0, Math.ceil(this.leftMs / 1000));
    this.bar.style.width = `${(100 * Math.max(0, this.leftMs)) / this.fullMs}%`;
    this.node.classList.toggle("rnd-urgent", seconds <= URGENT_SECONDS);
    setText(this.digits, `${seconds} s`);
    if (this.empty && this.ticker.running) this.onEmpty();
  }
}
