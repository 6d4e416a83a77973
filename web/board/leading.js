// @ts-check
// Steering in a lesson, where time stands still. As in live play, a finger counts when it lands on its place or is
// dragged there, and it may stay down from one step to the next.
import { svg } from "#static/dom.js";

/** @import { Picker } from "#static/picker.js" */
/** @import { Stage } from "#static/stage.js" */
/** @import { Frame, Point } from "./types.js" */

// A finger that is only resting where the next place appears has not read its step.
const SLACK_PIXELS = 8;

/**
 * The line by which live play joins a piece to the finger that leads it.
 * @type {(from: Point, to: Point) => Element[]}
 */
export const tether = (from, to) =>
  ["rnd-tether rnd-beneath", "rnd-tether"].map((look) =>
    svg("line", { class: look, x1: from.x, y1: from.y, x2: to.x, y2: to.y }),
  );

export class Leading {
  #line = svg("g", { "pointer-events": "none" });
  /** @type {Frame | undefined} */
  #frame = undefined;
  /** @type {{ last: PointerEvent, rest: PointerEvent, played: boolean } | undefined} */
  #grip = undefined;
  #endsInClick = false;
  #stage;
  #picker;
  #onMiss;

  /**
   * @param {Stage} stage
   * @param {Picker} picker
   * @param {(touch: any) => void} onMiss
   * @param {AbortSignal} signal
   */
  constructor(stage, picker, onMiss, signal) {
    this.#stage = stage;
    this.#picker = picker;
    this.#onMiss = onMiss;
    stage.camera.append(this.#line);
    /** @type {(name: string, handler: (event: PointerEvent) => unknown) => void} */
    const on = (name, handler) => stage.node.addEventListener(name, handler, { capture: true, signal });
    /** @type {(name: string, handler: (event: PointerEvent) => void) => void} */
    const onGrip = (name, handler) =>
      on(name, (event) => event.pointerId === this.#grip?.last.pointerId && handler(event));
    on("pointerdown", (event) => this.#press(event));
    onGrip("pointermove", (event) => this.#move(event));
    onGrip("pointerup", (event) => this.#lift(event));
    onGrip("pointercancel", () => this.#letGo());
    on("click", (event) => this.#endsInClick && event.detail && event.stopImmediatePropagation());
    on("contextmenu", (event) => this.#grip && event.preventDefault());
  }

  /** @param {Frame} frame */
  show(frame) {
    this.#frame = frame;
    this.#stage.node.classList.toggle("rnd-led", Boolean(frame.lesson?.finger));
    if (this.#grip && !this.#spot) this.#grip.rest = this.#grip.last;
    this.#line.replaceChildren();
  }

  /** Where the lesson is waiting for a finger, if it is. */
  get #spot() {
    const finger = this.#frame?.lesson?.finger;
    return this.#picker.forward()?.has(finger?.id) ? finger : undefined;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const onAnother = /** @type {Element} */ (event.target).closest(".rnd-spot:not([data-target])");
    this.#endsInClick = Boolean(this.#frame?.lesson?.finger) && event.button === 0 && !onAnother;
    if (!this.#endsInClick) return;
    this.#stage.node.setPointerCapture(event.pointerId);
    this.#grip = { last: event, rest: event, played: !this.#spot };
    this.#reach(event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#grip) return;
    const { rest } = this.#grip;
    this.#grip.last = event;
    if (Math.hypot(event.clientX - rest.clientX, event.clientY - rest.clientY) >= SLACK_PIXELS) this.#reach(event);
  }

  /** @param {PointerEvent} event */
  #reach({ clientX, clientY, timeStamp }) {
    const [spot, stage] = [this.#spot, this.#stage];
    if (!spot || !this.#grip) return;
    const at = stage.pointAt({ clientX, clientY });
    const piece = this.#frame?.scene.sprites.find(({ id }) => id === spot.leads);
    if (piece) this.#line.replaceChildren(...tether(piece, at));
    if (Math.hypot(at.x - spot.x, at.y - spot.y) > spot.radius) return;
    this.#grip.played = true;
    this.#picker.touch(spot.id, { detail: 1, timeStamp });
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    if (!this.#grip?.played) this.#onMiss(event);
    this.#letGo();
  }

  #letGo() {
    this.#grip = undefined;
    this.#line.replaceChildren();
  }
}
