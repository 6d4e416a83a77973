// @ts-check
// The table over the whole window. Where the browser allows it, which an iPhone's does not, over the whole screen.
import { setTool, tool } from "./tools.js";

const PHONE_PIXELS = 500;
const ROOMY_AREA = 360 * 640;

export class FullScreen {
  button = tool("Full screen", () => (this.#on ? this.leave() : this.#enter()));
  #on = false;
  #root;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.#root = root;
    root.addEventListener("fullscreenchange", () => this.#set(root === document.fullscreenElement));
    signal.addEventListener("abort", () => this.leave());
  }

  /** On a phone, a lesson's words would leave the picture too little of a page. */
  makeRoom() {
    const { width, height } = this.#root.getBoundingClientRect();
    if (Math.min(innerWidth, innerHeight) < PHONE_PIXELS && width * height < ROOMY_AREA) this.#set(true);
  }

  leave() {
    if (this.#root === document.fullscreenElement) document.exitFullscreen();
    this.#set(false);
  }

  #enter() {
    this.#set(true);
    if (document.fullscreenEnabled) this.#root.requestFullscreen().catch(() => {});
  }

  /** @param {boolean} on */
  #set(on) {
    if (on === this.#on) return;
    this.#on = on;
    this.#root.classList.toggle("rnd-full", on);
    document.documentElement.classList.toggle("rnd-covered", on);
    setTool(this.button, on ? "Exit full screen" : "Full screen");
  }
}
