// @ts-check
// Puts the camera on a page's picture: gestures, keys, its button, and following the action.
import { Camera } from "./camera.js";
import { Gestures } from "./gestures.js";
import { setTool, tool } from "./tools.js";

/** @import { Picker } from "#static/picker.js" */
/** @import { Display } from "./display.js" */
/** @import { Box, Frame, Point, Spot } from "./types.js" */

const KEY_FACTOR = 1.4;
const MOVED_MARGIN = 50;

/** @type {(place: Point, radius: number) => Box} */
export const boxAt = ({ x, y }, radius) => [x - radius, y - radius, 2 * radius, 2 * radius];

export class Zoom {
  #camera = new Camera();
  button = tool("Close up", () => this.#change(() => this.#camera.toggle()), { hidden: true });
  shortcuts = {
    "+": () => this.#change(() => this.#camera.move(KEY_FACTOR)),
    "-": () => this.#change(() => this.#camera.move(1 / KEY_FACTOR)),
  };
  /** @type {Parameters<Camera["follow"]>[0] | undefined} */
  #action = undefined;
  /** @type {Frame | undefined} */
  #frame = undefined;
  /** @type {Box[]} */
  #moved = [];
  #display;
  #racing;

  /**
   * @param {Display} display
   * @param {Picker} picker
   * @param {() => boolean} racing
   * @param {AbortSignal} signal
   */
  constructor(display, picker, racing, signal) {
    this.#display = display;
    this.#racing = racing;
    const camera = this.#camera;
    new Gestures(
      display.board,
      {
        enabled: () => this.takesGestures,
        zoomed: () => camera.zoomed,
        dragging: () => Boolean(picker.drag.held),
        onPinch: () => picker.drag.held && picker.drag.abandon(),
        onMove: (factor, from, to) => this.#change(() => camera.move(factor, from, to), false),
      },
      signal,
    );
    display.board.addEventListener("focusin", (/** @type {{ target: Element & { key: string } }} */ { target }) => {
      const spot = target.matches(":focus-visible") && this.#frame?.spots.find(({ id }) => id === target.key);
      if (spot) this.#change(() => camera.reveal([boxAt(spot, spot.radius)]));
    });
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width || !contentRect.height) return;
      camera.window = contentRect;
      this.#change(() => this.#action && camera.follow(this.#action), false);
    });
    resizes.observe(display.board);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  /** In a race two fingers are two players, unless the picture is zoomed, and a finger that moves may be steering. */
  get takesGestures() {
    if (this.#frame?.lesson?.finger) return false;
    return !this.#racing() || (this.#camera.zoomed && !this.#frame?.sticks.length);
  }

  /** @param {Frame} frame */
  show(frame) {
    const before = new Map(this.#frame?.scene.sprites.map(({ id, x, y }) => [id, `${x} ${y}`]));
    // A sprite at the origin is drawn in the scene's own coordinates, and says nothing of where it is.
    const moved = frame.scene.sprites.filter(({ id, x, y }) => (x || y) && before.get(id) !== `${x} ${y}`);
    this.#moved = this.#frame ? moved.map((sprite) => boxAt(sprite, MOVED_MARGIN)) : [];
    this.#frame = frame;
  }

  /**
   * @param {Spot[]} spots Those that can be touched now.
   * @param {Box[]} pointed What a lesson points at.
   */
  follow(spots, pointed) {
    if (!this.#frame) return;
    const targets = [...spots.map((spot) => boxAt(spot, spot.radius)), ...pointed];
    const radius = Math.min(...spots.map((spot) => spot.radius));
    const action = { scene: this.#frame.scene, targets, radius, moved: this.#moved };
    this.#action = action;
    this.#change(() => this.#camera.follow(action));
    this.#moved = [];
  }

  /** @type {(change: () => void, glides?: boolean) => void} */
  #change(change, glides = true) {
    change();
    const [camera, { board, stage }] = [this.#camera, this.#display];
    board.classList.toggle("rnd-zoomed", camera.zoomed);
    setTool(this.button, camera.zoomed ? "Whole board" : "Close up");
    if (stage.camera.placed === camera.transform) return;
    stage.camera.placed = camera.transform;
    Object.assign(stage.camera.style, { transitionProperty: glides ? "" : "none", transform: camera.transform });
  }
}
