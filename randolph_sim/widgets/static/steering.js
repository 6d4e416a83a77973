// Continuous input for live play: fingers, the mouse and held keys lean sticks, and each tick plays the nearest lean.
import { reconcile, setAttributes, svg } from "./dom.js";

const UP = [0, -1], LEFT = [-1, 0], DOWN = [0, 1], RIGHT = [1, 0];
// By place and not by letter, so that the left hand's keys lie together on any keyboard.
const HANDS = [
  { KeyW: UP, KeyA: LEFT, KeyS: DOWN, KeyD: RIGHT },
  { ArrowUp: UP, ArrowLeft: LEFT, ArrowDown: DOWN, ArrowRight: RIGHT },
];

const covers = ({ zone: [left, top, width, height] }, { x, y }) => x >= left && x <= left + width && y >= top && y <= top + height;
const least = (items, cost) => items.reduce((best, item) => (best === undefined || cost(item) < cost(best) ? item : best), undefined);

export class Steering {
  constructor(stage) {
    Object.assign(this, { stage, sticks: [], moves: [], grips: new Map(), keys: new Map() });
    this.zones = svg("g");
    this.tethers = svg("g", { "pointer-events": "none" });
    stage.camera.insertBefore(this.zones, stage.spots);
    stage.camera.append(this.tethers);
    const on = (name, handler) => stage.node.addEventListener(name, handler);
    on("pointerdown", (event) => this.grip(event));
    on("pointermove", (event) => this.follow(event));
    for (const name of ["pointerup", "pointercancel"]) on(name, ({ pointerId }) => letGo(this.grips, pointerId));
    on("contextmenu", (event) => this.grips.size && event.preventDefault());
  }

  offer({ sticks = [], moves = [] } = {}) {
    this.sticks = sticks;
    this.moves = moves.filter(({ lean }) => lean);
    const update = (node, { id, label, zone: [x, y, width, height] }) => {
      setAttributes(node, { x, y, width, height, "data-target": id, "aria-label": label });
    };
    reconcile(this.zones, sticks, () => svg("rect", { class: "rnd-zone", role: "img" }), update);
    this.stage.node.classList.toggle("rnd-steered", sticks.length > 0);
    this.drawTethers();
  }

  clear() {
    this.grips.clear();
    this.keys.clear();
    this.drawTethers();
  }

  seatOf(stick) {
    return this.moves.find(({ path }) => path[0] === stick.id)?.seat;
  }

  // A new finger takes the nearest stick of a seat that no other finger is steering.
  grip(event) {
    if (!this.sticks.length || event.button !== 0 || event.target.closest(".rnd-spot")) return;
    const point = this.stage.pointAt(event);
    const taken = [...this.grips.values()].filter(({ lifted }) => !lifted).map(({ seat }) => seat);
    const free = this.sticks.filter((stick) => covers(stick, point) && !taken.includes(this.seatOf(stick)));
    const stick = least(free, ({ x, y }) => Math.hypot(x - point.x, y - point.y));
    if (!stick) return;
    this.stage.node.setPointerCapture(event.pointerId);
    if (this.grips.has(event.pointerId)) this.grips.set(Symbol("an earlier tap"), this.grips.get(event.pointerId));
    this.grips.set(event.pointerId, { id: stick.id, seat: this.seatOf(stick), point });
    this.drawTethers();
  }

  follow(event) {
    const grip = this.grips.get(event.pointerId);
    if (!grip || grip.lifted) return;
    // Not yet taken, so that the end of a flick counts though the finger lifts before the next tick.
    Object.assign(grip, { point: this.stage.pointAt(event), taken: false });
    this.drawTethers();
  }

  // Returns whether the key steers.
  keyDown({ code }) {
    if (!this.sticks.some(({ keyed }) => keyed) || !HANDS.some((hand) => code in hand)) return false;
    this.keys.set(code, { taken: this.keys.get(code)?.taken });
    return true;
  }

  isKeyed() {
    return this.keys.size > 0;
  }

  keyUp({ code }) {
    letGo(this.keys, code);
  }

  // The moves of the tick that is now being sent.
  take() {
    const keyed = this.sticks.filter((stick) => stick.keyed);
    const byKeys = keyed.map((stick, index) => {
      const hand = keyed.length === 1 ? Object.assign({}, ...HANDS) : (HANDS[index] ?? {});
      const pushes = [...this.keys.keys()].filter((code) => code in hand).map((code) => hand[code]);
      return [stick, pushes.reduce(([x, y], [across, down]) => [x + across, y + down], [0, 0])];
    });
    const byPointer = this.gripped().map(([stick, { x, y }]) => [stick, [(x - stick.x) / stick.reach, (y - stick.y) / stick.reach]]);
    for (const inputs of [this.grips, this.keys]) {
      for (const [name, input] of inputs) input.lifted ? inputs.delete(name) : (input.taken = true);
    }
    return [...byKeys, ...byPointer].flatMap(([stick, lean]) => this.nearestMove(stick, lean) ?? []);
  }

  // Nothing, where standing upright is nearer than any lean.
  nearestMove(stick, [across, down]) {
    const length = Math.max(1, Math.hypot(across, down));
    const offered = [{ lean: [0, 0] }, ...this.moves.filter(({ path }) => path[0] === stick.id)];
    const move = least(offered, ({ lean: [x, y] }) => Math.hypot(x - across / length, y - down / length));
    return move.path && move;
  }

  gripped() {
    return [...this.grips.values()].map(({ id, point }) => [this.sticks.find((stick) => stick.id === id), point]).filter(([stick]) => stick);
  }

  // Drawn at once, so that a touch shows before its tick comes back.
  drawTethers() {
    const layer = (look) =>
      this.gripped().flatMap(([stick, { x, y }]) => [
        svg("line", { class: look, x1: stick.x, y1: stick.y, x2: x, y2: y }),
        svg("circle", { class: look, cx: x, cy: y, r: this.stage.scene.width / 50 }),
      ]);
    const parts = ["rnd-tether rnd-beneath", "rnd-tether"].flatMap(layer);
    if (parts.length || this.tethers.firstChild) this.tethers.replaceChildren(...parts);
  }
}

// A tap that falls between two ticks still counts for one.
function letGo(inputs, name) {
  const input = inputs.get(name);
  if (input?.taken) inputs.delete(name);
  else if (input) input.lifted = true;
}
