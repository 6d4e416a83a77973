// Draws a scene, and moves its sprites in place.
import { reconcile, setArt, setAttributes, svg } from "./dom.js";

const GLIDE_MS = 380;
const WAYPOINT_MS = 130;
const ROLL_MS = 420;
const ENTRANCES = {
  roll: [{ transform: "translate(0, -26px) rotate(-200deg) scale(0.3)", opacity: 0 }, { opacity: 1, offset: 0.3 }, {}],
  pop: [{ transform: "scale(0.2)", opacity: 0 }, {}],
};

const placed = (x, y, turn) => `translate(${x}px, ${y}px) rotate(${turn}deg)`;
const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Stage {
  constructor(className) {
    this.backdrop = svg("g", { class: "rnd-backdrop" });
    this.sprites = svg("g");
    this.leavers = svg("g");
    this.picture = svg("g", { role: "img" }, this.backdrop, this.leavers, this.sprites);
    this.spots = svg("g");
    this.camera = svg("g", { class: "rnd-camera" }, this.picture, this.spots);
    this.node = svg("svg", { class: className, role: "group" }, this.camera);
    this.backdropKey = null;
  }

  // `pace` scales every duration; 0 jumps. Returns how long the movement lasts.
  show(scene, { pace, tickMs }) {
    this.scene = scene;
    setAttributes(this.node, { viewBox: `0 0 ${scene.width} ${scene.height}` });
    setAttributes(this.picture, { "aria-label": scene.description });
    if (scene.backdrop !== null) setArt(this.backdrop, scene.backdrop);
    this.backdropKey = scene.backdropKey;
    if (wantsStillness()) pace = 0;
    const known = new Set([...this.sprites.children].map((node) => node.key));
    // Pieces wait for the dice to settle.
    const delay = scene.sprites.some((sprite) => sprite.entrance === "roll" && !known.has(sprite.id)) ? ROLL_MS * pace : 0;
    let lasts = delay;
    const update = (node, sprite, isNew) => {
      setArt(node.firstChild, sprite.art);
      node.fades = sprite.fades;
      if (isNew && sprite.entrance && pace) {
        node.firstChild.animate(ENTRANCES[sprite.entrance], { duration: ROLL_MS * pace, easing: "ease-out" });
      }
      lasts = Math.max(lasts, glide(node, sprite, { pace: isNew ? 0 : pace, delay, tickMs }));
    };
    const before = [...this.sprites.children];
    reconcile(this.sprites, scene.sprites, () => svg("g", {}, svg("g")), update);
    for (const node of before.filter((sprite) => pace && sprite.fades && !sprite.parentNode)) {
      const fading = { duration: GLIDE_MS * pace, delay: lasts / 2, fill: "forwards" };
      this.leavers.appendChild(node).animate({ opacity: 0 }, fading).onfinish = () => node.remove();
    }
    return lasts;
  }

  pointAt(touch) {
    return new DOMPoint(touch.clientX, touch.clientY).matrixTransform(this.camera.getScreenCTM().inverse());
  }
}

function glide(node, sprite, { pace, delay, tickMs }) {
  const from = node.place ?? sprite;
  const turn = from.turn + ((((sprite.turn - from.turn) % 360) + 540) % 360) - 180;
  const still = from.x === sprite.x && from.y === sprite.y && from.turn === turn;
  if (!still || !node.place) node.style.transform = placed(sprite.x, sprite.y, turn);
  node.place = { x: sprite.x, y: sprite.y, turn };
  if (still) return 0;
  node.gliding?.cancel(); // asking the node for its animations would work out the page's styles, once a piece
  if (!pace) return 0;
  const route = [[from.x, from.y], ...sprite.via, [sprite.x, sprite.y]];
  const frames = route.map(([x, y], index) => ({ transform: placed(x, y, index ? turn : from.turn) }));
  // A piece that turns does so before it sets off.
  if (turn !== from.turn && !tickMs) frames.splice(1, 0, { transform: placed(from.x, from.y, turn), offset: 0.2 });
  const duration = tickMs ?? Math.max(GLIDE_MS, WAYPOINT_MS * (route.length - 1)) * pace;
  const easing = tickMs || sprite.via.length ? "linear" : "ease-in-out";
  node.gliding = node.animate(frames, { duration, delay, easing, fill: "backwards" });
  return delay + duration;
}
