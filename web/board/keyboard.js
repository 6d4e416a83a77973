// @ts-check
// A board's keys, and where the focus goes for someone who plays by them.

/** @import { Entry } from "#static/entry.js" */
/** @import { Picker } from "#static/picker.js" */
/** @import { Steering } from "#static/steering.js" */
/** @import { PressGuard } from "../press_guard.js" */
/** @import { Controller } from "./controller.js" */

export class Keyboard {
  #inUse = false;
  #board;

  /**
   * @param {{ root: HTMLElement, controller: Controller, picker: Picker, steering: Steering, entry: Entry,
   *   guard: PressGuard, shortcuts: Record<string, () => void> }} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.#board = board;
    const { root, picker, steering } = board;
    root.tabIndex = -1;
    root.dataset.lmSuppressShortcuts = "true"; // keeps JupyterLab's own shortcuts off the board
    const putAside = () => {
      this.#inUse = false;
    };
    const keyUp = (/** @type {KeyboardEvent} */ event) => {
      picker.keyUp(event);
      steering.keyUp(event);
    };
    const letGo = () => {
      picker.held.clear();
      steering.clear();
    };
    root.addEventListener("keydown", (event) => this.#keyDown(event), { signal });
    root.addEventListener("pointerdown", putAside, { signal });
    window.addEventListener("keyup", keyUp, { signal });
    window.addEventListener("blur", letGo, { signal });
  }

  /**
   * Gives the focus to the first choice, if no control has it, or in a lesson one that has just been chosen.
   * @param {import("./types.js").Frame} frame
   */
  offerFocus({ curtain, moves, lesson }) {
    const { root, controller, guard } = this.#board;
    const focused = document.activeElement;
    const done =
      lesson && root.contains(focused) && focused?.matches("[aria-pressed=true]:not([data-target], .rnd-tool)");
    const adrift = focused === root || focused === document.body || done;
    // Never the curtain: whoever has just moved may still have a finger on Enter.
    if (!this.#inUse || !adrift || controller.live || curtain) return;
    /** @type {(HTMLElement & { key?: string }) | null} */
    const first = root.querySelector("[data-target], .rnd-choices .rnd-primary:not([hidden])");
    if (!first) return;
    first.focus({ preventScroll: true });
    if (moves.some(({ path }) => `${path}` === first.key) || first.matches("button")) guard.focused(first);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const { root, picker, steering, entry, shortcuts } = this.#board;
    const target = /** @type {Element} */ (event.target);
    if (target.closest("input, select, .rnd-sheet") || event.ctrlKey || event.metaKey || event.altKey) return;
    this.#inUse = true;
    root.classList.add("rnd-keyboard");
    if (steering.keyDown(event) || picker.keyDown(event) || this.#keepsPageStill(event, target)) event.preventDefault();
    else if (Object.hasOwn(shortcuts, event.key)) shortcuts[event.key]();
    else entry.takes(event);
  }

  /**
   * A hand that is early for the start, or late for the finish, is still on the keys.
   * @type {(event: KeyboardEvent, target: Element) => boolean}
   */
  #keepsPageStill({ key, repeat }, target) {
    const { controller, steering } = this.#board;
    const { count, running } = controller.clock;
    const playing = count > 0 || (controller.live && running) || (repeat && steering.isKeyed());
    return playing && (key.startsWith("Arrow") || (key === " " && !target.closest("button")));
  }
}
