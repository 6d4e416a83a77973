// @ts-check
// What a lesson draws on the picture: frames round what it speaks of, arrows, and a hand at what to touch.
import { svg } from "#static/dom.js";
import { middleOf } from "./camera.js";
import { tether } from "./leading.js";
import { boxAt } from "./zoom.js";

/** @import { Stage } from "#static/stage.js" */
/** @import { Display } from "./display.js" */
/** @import { Box, Frame, Place, Spot } from "./types.js" */

// In widths of the picture.
const [MARGIN, USUAL_RADIUS, HAND_SIZE, ARROW_HEAD] = [1 / 110, 1 / 16, 1 / 640, 1 / 34];

/** @type {(tag: string, attributes: object, look: string) => Element[]} */
const cased = (tag, attributes, look) => ["rnd-under", look].map((name) => svg(tag, { ...attributes, class: name }));

/**
 * Where a sprite will be once it has come to rest.
 * @type {(stage: Stage, id: Place) => Box | undefined}
 */
function spriteBox(stage, id) {
  const node = [...stage.sprites.children].find(({ key }) => key === id);
  if (!node) return undefined;
  const { x, y, width, height } = node.firstChild.getBBox();
  const placed = new DOMMatrix().translate(node.place.x, node.place.y).rotate(node.place.turn);
  const corners = DOMQuad.fromRect({ x, y, width, height });
  const [p1, p2, p3, p4] = [corners.p1, corners.p2, corners.p3, corners.p4].map((at) => at.matrixTransform(placed));
  const bounds = new DOMQuad(p1, p2, p3, p4).getBounds();
  return [bounds.x, bounds.y, bounds.width, bounds.height];
}

/** @type {(box: Box, margin: number) => Element[]} */
function frameRound([left, top, width, height], margin) {
  const shape = { x: left - margin, y: top - margin, width: width + 2 * margin, height: height + 2 * margin };
  return cased("rect", { ...shape, rx: 3 * margin }, "rnd-pointed");
}

/** @type {(from: Box, to: Box, head: number) => Element[]} */
function arrow(from, to, head) {
  const [start, end] = [middleOf(from), middleOf(to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const [tail, tip] = [from, to].map(([, , width, height]) => Math.min(width, height, length / 2) / 2);
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const d = `M${tail} 0H${length - tip}m${-head} ${-head * 0.7}l${head} ${head * 0.7}l${-head} ${head * 0.7}`;
  return cased("path", { d, transform: `translate(${start.x} ${start.y}) rotate(${angle})` }, "rnd-pointed");
}

export class Pointers {
  #onPicture = svg("g", { class: "rnd-pointers" });
  #onTray = svg("g", { class: "rnd-pointers" });
  #drawn = "";
  #handPath = "";
  /** @type {Box[]} */
  #boxes = [];
  #display;

  /** @param {Display} display */
  constructor(display) {
    this.#display = display;
    display.stage.camera.append(this.#onPicture);
    display.tray.camera.append(this.#onTray);
  }

  /**
   * Returns the parts of the picture that are pointed at.
   * @param {Frame} frame
   * @param {Spot[]} forward The spots that take the lesson forward.
   */
  show({ lesson, scene, spots, ply }, forward) {
    const { point = [], arrows = [], finger, hand = "" } = lesson ?? {};
    const touched = lesson?.kind === "first game" ? forward : [];
    const key = JSON.stringify([point, arrows, touched, finger, lesson && ply]);
    if (key === this.#drawn) return this.#boxes;
    this.#drawn = key;
    this.#handPath = hand;
    const { stage, tray, seats } = this.#display;
    /** @type {(place: Place) => Box[]} */
    const boxOf = (place) => {
      if (Array.isArray(place)) {
        const [x, y, radius = scene.width * USUAL_RADIUS] = place;
        return [place.length === 4 ? /** @type {Box} */ (place) : boxAt({ x, y }, radius)];
      }
      const spot = spots.find(({ id }) => id === place);
      const box = spriteBox(stage, place) ?? (spot && boxAt(spot, spot.radius));
      return box ? [box] : [];
    };
    const [framed, ends] = [point.flatMap(boxOf), arrows.map((pair) => pair.flatMap(boxOf))];
    const rings = touched.flatMap(({ x, y, radius }) => cased("circle", { cx: x, cy: y, r: radius }, "rnd-touch-here"));
    this.#onPicture.replaceChildren(
      ...framed.flatMap((box) => frameRound(box, scene.width * MARGIN)),
      ...ends.flatMap(([from, to]) => arrow(from, to, scene.width * ARROW_HEAD)),
      ...rings,
      ...(finger ? this.#leadingHand(finger, touched.length > 0, scene) : []),
      ...(finger ? [] : touched.slice(0, 1).map((spot) => this.#hand(spot, scene))),
    );
    const inTray = point.map((place) => spriteBox(tray, place));
    this.#onTray.replaceChildren(...inTray.flatMap((box) => (box ? frameRound(box, 2) : [])));
    for (const [seat, node] of [...seats.children].entries()) {
      node.classList.toggle("rnd-pointed", point.includes(`seat ${seat}`));
    }
    this.#boxes = [...framed, ...ends.flat()];
    return this.#boxes;
  }

  /**
   * It shows the way from a piece to the finger's place, and then stays there while the piece follows.
   * @type {(finger: Spot & { leads: string }, waiting: boolean, scene: Frame["scene"]) => Element[]}
   */
  #leadingHand(finger, waiting, scene) {
    const piece = scene.sprites.find(({ id }) => id === finger.leads) ?? finger;
    if (!waiting) return [...tether(piece, finger), this.#hand({ ...finger, radius: 0 }, scene, "")];
    const style = `--rnd-from: ${piece.x - finger.x}px, ${piece.y - finger.y}px`;
    const way = arrow(boxAt(piece, finger.radius / 2), boxAt(finger, finger.radius * 0.6), scene.width * ARROW_HEAD);
    return [...way, svg("g", { class: "rnd-leading", style }, this.#hand(finger, scene, ""))];
  }

  /** @type {(spot: Spot, scene: Frame["scene"], motion?: string) => Element} */
  #hand({ x, y, radius }, { width, height }, motion = "rnd-tap") {
    // It comes from below and from the right, unless the picture ends there.
    const [across, down] = [x > width * 0.88 ? -1 : 1, y > height * 0.88 ? -1 : 1];
    const size = width * HAND_SIZE;
    const place = `translate(${x + (across * radius) / 2} ${y + (down * radius) / 2})`;
    const transform = `${place} scale(${across * size} ${down * size}) rotate(-30)`;
    return svg("g", { transform }, svg("path", { d: this.#handPath, class: `rnd-hand ${motion}` }));
  }
}
