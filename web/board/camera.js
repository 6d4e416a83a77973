// @ts-check
// Which part of a picture is in sight. It uses no DOM: sizes and places are given to it.

/** @import { Box, Point } from "./types.js" */
/** @typedef {{ width: number, height: number }} Size */

const FINGER_PIXELS = 45;
// In a picture that is narrower than this, a game's own close-up is used.
const SMALL_PIXELS = 440;
const GOOD_SHARE = 0.6; // of the most targets that one view can hold
const HEADROOM = 1.4;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => (low > high ? (low + high) / 2 : Math.min(high, Math.max(low, value)));

/** @param {Box} box */
export const middleOf = ([left, top, width, height]) => ({ x: left + width / 2, y: top + height / 2 });

/**
 * @param {Box[]} boxes
 * @returns {Box}
 */
function around(boxes) {
  const [left, top] = [0, 1].map((axis) => Math.min(...boxes.map((box) => box[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...boxes.map((box) => box[axis] + box[axis + 2])));
  return [left, top, right - left, bottom - top];
}

export class Camera {
  /** 1 shows the whole scene. */
  scale = 1;
  /** @type {Point} The point of the scene that is in the middle. */
  centre = { x: 0, y: 0 };
  /** @type {Size} In pixels. */
  window = { width: 1, height: 1 };
  /** @type {Size} */
  scene = { width: 1, height: 1 };
  #smallestRadius = Infinity;
  #chosenByHand = false;
  /** @type {Point | undefined} */
  #action = undefined;
  /** @type {Box[]} */
  #targets = [];

  get zoomed() {
    return this.scale > 1.02;
  }

  /** Pixels to a unit of the scene, when all of it is in sight. */
  get fit() {
    return Math.min(this.window.width / this.scene.width, this.window.height / this.scene.height);
  }

  /** At this scale the smallest target is as wide as a finger. */
  get closeScale() {
    return Math.max(1.5, FINGER_PIXELS / 2 / this.fit / Math.min(this.#smallestRadius, this.scene.width / 20));
  }

  get transform() {
    const { scale, centre, scene } = this;
    const [x, y] = [scene.width / 2 - scale * centre.x, scene.height / 2 - scale * centre.y];
    return this.zoomed ? `translate(${x}px, ${y}px) scale(${scale})` : "translate(0px, 0px) scale(1)";
  }

  /**
   * Follows the action. Until the reader zooms, a small picture shows the game's `focus` and every target.
   * After that their scale stays, and the camera pans to what has `moved` and then to the targets.
   * @param {{ scene: Size & { focus: Box | null }, targets: Box[], moved: Box[], radius: number }} action
   */
  follow({ scene, targets, moved, radius }) {
    this.scene = scene;
    this.#smallestRadius = Math.min(this.#smallestRadius, radius);
    const isNew = `${targets}` !== `${this.#targets}`;
    this.#targets = targets;
    const telling = scene.focus ? [scene.focus] : moved.length ? moved : targets;
    if (telling.length) this.#action = middleOf(around(telling));
    if (this.#chosenByHand) {
      this.reveal(moved);
      if (isNew) this.#findTargets();
      return this.#place(this.scale, this.centre);
    }
    if (!scene.focus || this.fit * scene.width >= SMALL_PIXELS) return this.#place(1, this.centre);
    const box = around([scene.focus, ...targets]);
    const fitting = Math.min(this.window.width / box[2], this.window.height / box[3]) / this.fit;
    this.#place(Math.min(fitting, this.closeScale), middleOf(box));
  }

  /**
   * Pans as little as will show all the boxes or, if they do not fit, one of them.
   * @param {Box[]} boxes
   */
  reveal(boxes) {
    if (!boxes.length) return;
    const [across, down] = this.#halfView();
    /** @param {Box} box */
    const showing = ([left, top, width, height]) => ({
      x: clamp(this.centre.x, left + width - across, left + across),
      y: clamp(this.centre.y, top + height - down, top + down),
    });
    const distance = (/** @type {Point} */ { x, y }) => Math.hypot(x - this.centre.x, y - this.centre.y);
    const all = around(boxes);
    const ways = (all[2] <= 2 * across && all[3] <= 2 * down ? [all] : boxes).map(showing);
    this.#place(this.scale, ways.sort((one, other) => distance(one) - distance(other))[0]);
  }

  /** From the whole picture to a close-up of the action, or back. */
  toggle() {
    this.#chosenByHand = true;
    this.#place(this.zoomed ? 1 : this.closeScale, this.#action ?? this.centre);
    this.#findTargets();
  }

  /**
   * Zooms by a factor, and takes what was at `from` to `to`. Both are in pixels from the window's middle.
   * @type {(factor: number, from?: Point, to?: Point) => void}
   */
  move(factor, from = { x: 0, y: 0 }, to = from) {
    this.#chosenByHand ||= factor !== 1;
    const scale = clamp(this.scale * factor, 1, this.closeScale * HEADROOM);
    const [before, after] = [this.scale * this.fit, scale * this.fit];
    const { x, y } = this.centre;
    this.#place(scale, { x: x + from.x / before - to.x / after, y: y + from.y / before - to.y / after });
  }

  /** Where the targets do not all fit, goes to the place nearest the action that shows a good many of them. */
  #findTargets() {
    const [across, down] = this.#halfView();
    const places = this.#targets.map(middleOf);
    /** @param {Point} centre */
    const shown = (centre) =>
      places.filter(({ x, y }) => Math.abs(x - centre.x) < across && Math.abs(y - centre.y) < down);
    const enough = GOOD_SHARE * Math.max(0, ...places.map((place) => shown(place).length));
    if (shown(this.centre).length < enough) {
      const action = this.#action ?? this.centre;
      const distance = (/** @type {Point} */ { x, y }) => Math.hypot(x - action.x, y - action.y);
      const good = places.filter((place) => shown(place).length >= enough);
      this.#place(this.scale, good.sort((one, other) => distance(one) - distance(other))[0]);
    }
    this.reveal(this.#targets);
  }

  #halfView() {
    return [this.window.width, this.window.height].map((pixels) => pixels / 2 / this.fit / this.scale);
  }

  /** @type {(scale: number, centre: Point) => void} */
  #place(scale, { x, y }) {
    this.scale = Math.max(1, scale);
    const [across, down] = this.#halfView();
    this.centre = { x: clamp(x, across, this.scene.width - across), y: clamp(y, down, this.scene.height - down) };
  }
}
