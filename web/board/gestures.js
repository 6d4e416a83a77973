// @ts-check
// Pinching and panning a picture. Whatever began as a gesture ends in no click.

/** @import { Point } from "./types.js" */

const SLACK_PIXELS = 10;
const WHEEL_PIXELS_TO_DOUBLE = 150;

/**
 * @typedef {object} Gestured
 * @property {() => boolean} enabled
 * @property {() => boolean} zoomed
 * @property {() => boolean} dragging Whether a piece has been picked up.
 * @property {() => void} onPinch
 * @property {(factor: number, from: Point, to: Point) => void} onMove In pixels from the picture's middle.
 */

/** @param {Point[]} points */
function spreadOf([one, other = one]) {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: Math.hypot(one.x - other.x, one.y - other.y) };
}

export class Gestures {
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #begun = false;
  #node;
  #picture;

  /**
   * @param {HTMLElement} node
   * @param {Gestured} picture
   * @param {AbortSignal} signal
   */
  constructor(node, picture, signal) {
    this.#node = node;
    this.#picture = picture;
    const early = { capture: true, passive: false, signal };
    node.addEventListener("pointerdown", (event) => this.#press(event), early);
    node.addEventListener("click", (event) => this.#begun && event.detail && event.stopPropagation(), early);
    node.addEventListener("wheel", (event) => this.#wheel(event), early);
    // Two fingers must not scroll or zoom the page.
    const keep = (/** @type {TouchEvent} */ event) =>
      this.#fingers.size > 1 && event.cancelable && event.preventDefault();
    node.addEventListener("touchmove", keep, early);
    window.addEventListener("pointermove", (event) => this.#move(event), { signal });
    const lift = (/** @type {PointerEvent} */ { pointerId }) => this.#fingers.delete(pointerId);
    window.addEventListener("pointerup", lift, { signal });
    window.addEventListener("pointercancel", lift, { signal });
  }

  /** @param {MouseEvent} event */
  #placeOf({ clientX, clientY }) {
    const { x, y, width, height } = this.#node.getBoundingClientRect();
    return { x: clientX - x - width / 2, y: clientY - y - height / 2 };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.isPrimary) this.#fingers.clear();
    this.#begun = this.#fingers.size > 0;
    if (!this.#picture.enabled() || event.button !== 0) return;
    this.#fingers.set(event.pointerId, this.#placeOf(event));
    if (!this.#begun) return;
    event.stopPropagation();
    this.#picture.onPinch();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const last = this.#fingers.get(event.pointerId);
    if (!last || this.#picture.dragging()) return;
    const now = this.#placeOf(event);
    const slack = this.#picture.zoomed() ? SLACK_PIXELS : 2 * SLACK_PIXELS;
    if (!this.#begun && Math.hypot(now.x - last.x, now.y - last.y) < slack) return;
    this.#begun = true;
    const from = spreadOf([...this.#fingers.values()]);
    this.#fingers.set(event.pointerId, now);
    const to = spreadOf([...this.#fingers.values()]);
    this.#picture.onMove(from.span ? to.span / from.span : 1, from, to);
  }

  /**
   * A pinch on a touchpad comes as a wheel with Ctrl.
   * @param {WheelEvent} event
   */
  #wheel(event) {
    if (!event.ctrlKey || !this.#picture.enabled()) return;
    event.preventDefault();
    const place = this.#placeOf(event);
    this.#picture.onMove(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), place, place);
  }
}
