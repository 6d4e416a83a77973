// @ts-check
// The table over the whole window. Where the browser allows it, which an iPhone's does not, over the whole screen.
import { setTool, tool } from "./tools.js";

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
    this.#on = on;
    this.#root.classList.toggle("rnd-full", on);
    setTool(this.button, on ? "Exit full screen" : "Full screen");
  }
}
