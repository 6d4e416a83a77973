// Dragging: a press on one spot and a release on the next play the same path as two touches.
import { setArt, svg } from "./dom.js";

const SLACK_PIXELS = 8;
// Where this many spots can be picked up, a finger must rest on one first, or the page could not be scrolled.
const CROWD = 16;
const REST_MS = 180;
const CLICK_AFTER_MS = 100;

export class Drag {
  constructor(picker) {
    this.picker = picker;
    this.ghost = svg("g", { "pointer-events": "none", opacity: 0.9, class: "rnd-ghost" });
    const { node } = picker.stage;
    node.addEventListener("pointerdown", (event) => this.press(event));
    node.addEventListener("touchmove", (event) => this.keepsFinger(event) && event.cancelable && event.preventDefault(), { passive: false });
    node.addEventListener("contextmenu", (event) => this.held?.byFinger && event.preventDefault());
    // The click that ends a drag is no touch of its own.
    node.addEventListener("click", (event) => event.timeStamp - this.droppedAt < CLICK_AFTER_MS && event.stopImmediatePropagation(), true);
  }

  press(event) {
    this.end();
    this.droppedAt = -Infinity;
    const id = event.target.closest(".rnd-open")?.key;
    const path = event.isPrimary && event.button === 0 && id != null && this.picker.pathOnFrom(id);
    if (!path) return;
    const byFinger = event.pointerType !== "mouse";
    const pans = event.target.closest(".rnd-zoomed");
    const crowded = byFinger && (pans || this.picker.openSpots().filter(({ key }) => this.picker.pathOnFrom(key)).length > CROWD);
    const listening = new AbortController();
    this.held = { id, path, byFinger, listening, start: event, before: this.picker.chosen, readyAt: event.timeStamp + (crowded ? REST_MS : 0) };
    const on = (name, handler) =>
      window.addEventListener(name, (next) => next.pointerId === event.pointerId && handler(next), { signal: listening.signal });
    on("pointermove", (next) => this.move(next));
    on("pointerup", (next) => this.release(next));
    on("pointercancel", () => this.abandon());
  }

  keepsFinger(event) {
    return Boolean(this.held) && event.timeStamp >= this.held.readyAt;
  }

  move(event) {
    const { held, picker } = this;
    if (!held.lifted) {
      if (Math.hypot(event.clientX - held.start.clientX, event.clientY - held.start.clientY) < SLACK_PIXELS) return;
      const spot = picker.controls.spots.find(({ id }) => id === held.id);
      if (!spot || event.timeStamp < held.readyAt) return this.end();
      held.lifted = true;
      picker.choose(held.path);
      setArt(this.ghost, spot.chosen || spot.art || `<circle r="${spot.radius / 2}" fill="#e9b53c"/>`);
      picker.stage.camera.append(this.ghost);
    }
    const { x, y } = picker.stage.pointAt(event);
    this.ghost.setAttribute("transform", `translate(${x} ${y})`);
  }

  release(event) {
    const { held, picker } = this;
    if (!held.lifted) return this.end();
    this.droppedAt = event.timeStamp;
    // A finger's events all go to where it came down, so look at what lies under it now.
    const { clientX, clientY } = event;
    const target = picker.stage.node.getRootNode().elementFromPoint(clientX, clientY);
    const id = picker.stage.node.contains(target) ? picker.spotAt({ target, clientX, clientY }) : null;
    if (id !== held.id && !(`${picker.chosen}` === `${held.path}` && picker.onward().has(id))) {
      if (picker.stage.node.contains(target)) picker.onMiss({ target, clientX, clientY });
      return this.abandon();
    }
    this.end();
    // A release where it began was a tap with an unsteady hand, and the spot stays chosen.
    if (id !== held.id) picker.touch(id, { detail: 1, timeStamp: event.timeStamp });
  }

  abandon() {
    const { held, picker } = this;
    if (held.lifted && `${picker.chosen}` === `${held.path}`) picker.choose(held.before);
    this.end();
  }

  end() {
    this.held?.listening.abort();
    this.held = null;
    this.ghost.remove();
  }
}
