// @ts-check
// Shows the time left for a timed decision.
import { html, setText } from "#static/dom.js";

const URGENT_SECONDS = 5;

export class Hourglass {
  #sand = html("span", { class: "rnd-sand" });
  #digits = html("span");
  node = html(
    "div",
    { class: "rnd-hourglass", role: "timer", hidden: true },
    this.#digits,
    html("span", {}, this.#sand),
  );

  /** @param {import("./types.js").TimeLeft | null} time */
  show(time) {
    this.node.toggleAttribute("hidden", !time);
    if (!time) return;
    const seconds = Math.ceil(time.leftMs / 1000);
    this.#sand.style.width = `${(100 * time.leftMs) / time.fullMs}%`;
    this.node.classList.toggle("rnd-urgent", seconds <= URGENT_SECONDS);
    setText(this.#digits, `${seconds} s`);
  }
}
