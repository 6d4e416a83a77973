// @ts-check
// The bar over each board's opening picture. The board's first frame takes it away with the picture.

const FOR_BYTES = 0.9; // the rest is for starting Python, and for setting out the game
const WHEN_STARTED = 0.96;
const STALLED_MS = 10_000;

export class Progress {
  #value = 0;
  #stalling = 0;
  /** @type {HTMLProgressElement[]} */
  #bars = [];

  /** @param {Iterable<Element>} posters */
  showIn(posters) {
    for (const poster of posters) {
      const bar = poster.appendChild(document.createElement("progress"));
      bar.className = "rnd-progress-bar";
      bar.setAttribute("aria-label", "Loading the game");
      bar.value = this.#value;
      this.#bars.push(bar);
    }
  }

  /** @param {import("./downloads.js").News} news */
  hear({ received = 0, started }) {
    this.#value = Math.max(this.#value, started ? WHEN_STARTED : FOR_BYTES * received);
    for (const bar of this.#bars) bar.value = this.#value;
    if (received && this.#bars.length) this.#excuseSilence();
  }

  /** A board complains of a minute's silence from Python, but does not count the seconds spent on the network. */
  #excuseSilence() {
    const page = document.documentElement.dataset;
    page.connection = "loading";
    clearTimeout(this.#stalling);
    this.#stalling = setTimeout(() => delete page.connection, STALLED_MS);
  }

  remove() {
    delete document.documentElement.dataset.connection;
    for (const bar of this.#bars.splice(0)) bar.remove();
  }
}
