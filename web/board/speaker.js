// @ts-check
// Plays a board's cues, once a person has touched it. One mute serves the whole book, in every tab.
import { button } from "#static/dom.js";
import { Memory } from "../storage/memory.js";
import { sound } from "./tones.js";

const LATE_MS = 400;
const REST_AFTER_MS = 5000; // an open line to the speaker costs battery, even in silence

const settings = new Memory("randolph");
const isOn = () => settings.get("sound") !== "off";

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context = undefined;
  /** @type {number | undefined} */
  #resting = undefined;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    // Safari lets sound begin only in the handler of a gesture. A key such as Escape is none.
    const wake = () => isOn() && navigator.userActivation?.isActive && this.#wake();
    for (const type of ["pointerup", "keydown"]) root.addEventListener(type, wake, { capture: true, signal });
    signal.addEventListener("abort", () => {
      clearTimeout(this.#resting);
      this.#context?.close();
      this.#context = undefined;
    });
  }

  /** @param {import("./cues.js").Cue} cue */
  async play(cue) {
    if (!this.#context || !isOn() || (document.hidden && cue !== "turn")) return;
    const calledAt = performance.now();
    const context = await this.#wake();
    // Cues that waited for the speaker would all sound together.
    if (context && performance.now() - calledAt < LATE_MS) sound(context, cue);
  }

  /**
   * The button that mutes.
   * @param {AbortSignal} signal Ends when the button goes.
   */
  control(signal) {
    const show = () => node.setAttribute("aria-pressed", `${isOn()}`);
    const node = button("Sound", () => {
      settings.set("sound", isOn() ? "off" : "on");
      show();
      if (isOn()) this.#wake().then(() => this.play("move"));
    });
    window.addEventListener("storage", show, { signal });
    show();
    return node;
  }

  /** Resolves to nothing where there is no device to play on. */
  async #wake() {
    clearTimeout(this.#resting);
    this.#context ??= new AudioContext();
    const context = this.#context;
    this.#resting = setTimeout(() => context.suspend(), REST_AFTER_MS);
    return context.resume().then(
      () => context,
      () => undefined,
    );
  }
}
