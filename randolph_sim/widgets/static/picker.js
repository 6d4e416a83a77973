// Turns touches on spots and buttons into a move. It knows no rules: only the paths that it was given.
import { setFace } from "./children.js";
import { button, html, reconcile, setArt, setAttributes, svg } from "./dom.js";
import { Drag } from "./drag.js";
import { holdControl, isHeld } from "#web/press_guard.js";

const DOUBLE_CLICK_MS = 500;
const LINGER_MS = 100;
const NEAR_MISS_PIXELS = 22;
const SAME_PLACE_PIXELS = 3;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NOTHING = { moves: [], spots: [], buttons: [] };

const fits = (move, chosen) =>
  chosen.every((id, index) => (move.anyOrder ? move.path.includes(id) : move.path[index] === id));

// Caps Lock must not take a game's keys away.
const sameKey = (key, event) => key.toLowerCase() === event.key.toLowerCase();

const following = (move, chosen) => (move.anyOrder ? move.path : move.path.slice(chosen.length, chosen.length + 1));

export class Picker {
  constructor(stage, buttonBar, { onMove, onRender, onMiss, onRefusal, mayBeGesture }) {
    Object.assign(this, { stage, buttonBar, onMove, onRender, onMiss, onRefusal, chosen: [], hinted: [], controls: NOTHING, touchedAt: -Infinity });
    this.held = new Set();
    stage.node.addEventListener("click", (event) => {
      const landed = (event.detail && this.finger) || event;
      const id = this.spotAt(landed);
      if (!this.pressed) id == null ? onMiss(landed) : this.touch(id, event);
    });
    // A browser moves a finger's click to the nearest target, even off a piece. Its press says where it really was.
    stage.node.addEventListener("pointerdown", ({ pointerType, clientX, clientY }) => {
      const target = pointerType === "touch" && stage.node.getRootNode().elementFromPoint(clientX, clientY);
      this.finger = target && { target, clientX, clientY };
    });
    stage.node.addEventListener("pointerdown", (event) => this.press(mayBeGesture() ? null : this.spotAt(event), event));
    this.drag = new Drag(this);
  }

  offer(controls = NOTHING, { keepChoice = false } = {}) {
    this.controls = controls;
    if (!keepChoice || !controls.moves.some((move) => fits(move, this.chosen))) this.chosen = [];
    if (!keepChoice) this.hinted = [];
    if (!keepChoice || !controls.moves.some(({ action }) => action === this.doubted?.move.action)) this.doubted = null;
    this.render();
  }

  // A move is on its way. The targets are dead at once, but are rubbed out only if the answer is slow:
  // a picture without them would flicker, and would make the answer wait for the frame after it.
  withdraw() {
    Object.assign(this, { controls: NOTHING, chosen: [], hinted: [], doubted: null });
    for (const node of this.targets()) node.removeAttribute("data-target");
    this.lingering = setTimeout(() => this.render(), LINGER_MS);
  }

  hint(action) {
    const ways = this.controls.moves.filter((move) => move.action === action);
    // A target that stands for several actions, like "choose for me", does not show which one is meant.
    const shared = (way) => this.controls.moves.some((move) => move.action !== action && `${move.path}` === `${way.path}`);
    this.hinted = ways.filter((way) => !shared(way)).flatMap((way) => way.path);
    this.render();
  }

  // Shows where an action would be played, with nothing to touch.
  mark(controls, action) {
    this.controls = controls;
    this.hint(action);
    this.controls = { ...controls, moves: [] };
    this.render();
  }

  // Moves whose button or key is being held down.
  heldMoves() {
    return this.controls.moves.filter((move) => move.path.length === 1 && this.held.has(move.path[0]));
  }

  // In live play a move of one touch counts as the finger lands: two fingers at once make no click.
  press(id, event) {
    const whole = ({ path }) => path.length === 1 && path[0] === id;
    this.pressed = this.controls.next?.kind === "tick" && event.button === 0 && !this.chosen.length && this.controls.moves.some(whole);
    if (this.pressed) this.touch(id, { detail: 1, timeStamp: event.timeStamp });
  }

  touch(id, event) {
    const repeated = event.detail > 1 && event.timeStamp - this.touchedAt < DOUBLE_CLICK_MS;
    if (id == null || this.lingering || repeated || isHeld(this.targets().find(({ key }) => key === id))) return;
    this.touchedAt = event.timeStamp;
    if (this.doubted) return this.answer(id === "confirm");
    const { moves } = this.controls;
    const before = this.chosen;
    if (this.chosen.includes(id)) {
      const anyOrder = moves.some((move) => move.anyOrder && fits(move, this.chosen));
      this.chosen = anyOrder ? this.chosen.filter((other) => other !== id) : this.chosen.slice(0, this.chosen.indexOf(id));
    } else {
      this.chosen = moves.some((move) => fits(move, [...this.chosen, id])) ? [...this.chosen, id] : [id];
    }
    const fitting = moves.filter((move) => fits(move, this.chosen));
    const whole = ({ path }) => path.length === this.chosen.length;
    // A lesson refuses a wrong move as soon as the reason is known.
    const settled = ({ refusal }, _, [first]) => refusal && (refusal === first.refusal || first.anyOrder || whole(first));
    if (fitting.length && fitting.every(settled)) {
      this.choose(moves.some((move) => !move.refusal && fits(move, before)) ? before : []);
      return this.onRefusal(fitting[0].refusal, event);
    }
    const complete = fitting.filter((move) => whole(move) && !move.refusal);
    const move = complete[Math.floor(Math.random() * complete.length)];
    const asking = move && this.controls.buttons.find((item) => item.id === id && item.confirm);
    if (move) this.chosen = [];
    if (asking) this.doubted = { move, asking };
    else if (move) this.onMove(move);
    if (!this.lingering) this.render();
    if (asking) this.targets().find(({ key }) => key === "cancel").focus();
  }

  answer(confirmed) {
    const { move } = this.doubted;
    this.doubted = null;
    this.render();
    if (confirmed) this.onMove(move);
  }

  targets() {
    return [...this.openSpots(), ...this.buttonBar.querySelectorAll("button")];
  }

  // The clock has changed the choices while a hand was on its way.
  holdAll() {
    for (const node of this.targets()) holdControl(node);
  }

  // What would be chosen if `id` were picked up, provided that there is then a spot to put it down on.
  pathOnFrom(id) {
    const { moves, spots } = this.controls;
    const earlier = this.chosen.includes(id) ? this.chosen.slice(0, this.chosen.indexOf(id)) : this.chosen;
    const path = moves.some((move) => fits(move, [...earlier, id])) ? [...earlier, id] : [id];
    const leadsOn = (move) => !move.anyOrder && fits(move, path) && spots.some((spot) => spot.id === move.path[path.length]);
    return moves.some(leadsOn) ? path : null;
  }

  onward() {
    return new Set(this.controls.moves.filter((move) => fits(move, this.chosen)).flatMap((move) => following(move, this.chosen)));
  }

  // In a lesson, the targets that take it forward.
  forward() {
    if (this.controls.lesson?.kind !== "first game") return null;
    const right = this.controls.moves.filter((move) => !move.refusal);
    const begun = right.filter((move) => fits(move, this.chosen));
    const ids = begun.length ? begun.flatMap((move) => following(move, this.chosen)) : right.flatMap((move) => following(move, []));
    return new Set(ids.filter((id) => !(begun.length && this.chosen.includes(id))));
  }

  // A finger is wider than a point of a dense board, so a near miss counts.
  spotAt(event) {
    const hit = event.target.closest(".rnd-open, .rnd-zone");
    if (hit) return hit.matches(".rnd-zone") ? undefined : hit.key;
    const distances = this.openSpots().map((node) => {
      const { x, y } = middleOf(node);
      return [Math.hypot(x - event.clientX, y - event.clientY), node.key];
    });
    if (!distances.some(([distance]) => distance < NEAR_MISS_PIXELS)) return undefined;
    // A touch that is nearer to the middle of the piece under it was meant for that piece.
    const pieces = [...this.stage.sprites.children].flatMap((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      const distance = Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY);
      return (node.place.x || node.place.y) && distance < Math.min(width, height) / 2 ? [distance + SAME_PLACE_PIXELS] : [];
    });
    const reach = Math.min(NEAR_MISS_PIXELS, ...pieces);
    return distances.filter(([distance]) => distance < reach).sort((a, b) => a[0] - b[0])[0]?.[1];
  }

  openSpots() {
    return [...this.stage.spots.querySelectorAll(".rnd-open")];
  }

  // Returns whether the key was used.
  keyDown(event) {
    if (this.doubted) {
      if (event.key === "Escape") this.answer(false);
      return event.key === "Escape";
    }
    const keyed = [...this.controls.buttons, ...this.controls.spots].find((item) => item.key && sameKey(item.key, event));
    const spot = event.target.closest?.(".rnd-spot");
    if (keyed?.hold) this.held.add(keyed.id);
    if (keyed && !event.repeat) this.touch(keyed.id, event);
    if (keyed) return true;
    if (event.key === "Escape" && this.chosen.length) this.choose([]);
    else if (spot && (event.key === "Enter" || event.key === " ")) {
      if (!event.repeat) this.touch(spot.key, event);
    } else if (spot && ARROWS[event.key]) this.neighbour(spot, ARROWS[event.key])?.focus({ preventScroll: true });
    else return false;
    return true;
  }

  choose(path) {
    this.chosen = path;
    this.render();
  }

  keyUp(event) {
    for (const item of this.controls.buttons) if (sameKey(item.key, event)) this.held.delete(item.id);
  }

  neighbour(spot, [across, down]) {
    const here = middleOf(spot);
    const costs = this.openSpots().flatMap((node) => {
      const { x, y } = middleOf(node);
      const ahead = (x - here.x) * across + (y - here.y) * down;
      const aside = Math.abs((x - here.x) * down + (y - here.y) * across);
      return ahead > 1 ? [[ahead + 2 * aside, node]] : [];
    });
    return costs.sort((a, b) => a[0] - b[0])[0]?.[1];
  }

  render() {
    this.lingering = clearTimeout(this.lingering);
    const { moves, spots, buttons } = this.doubted ? NOTHING : this.controls;
    const onward = this.onward();
    const first = new Set(moves.flatMap((move) => following(move, [])));
    const open = new Set([...first, ...onward, ...this.chosen]);
    const forward = this.forward() ?? open;
    const shown = spots.filter((spot) => open.has(spot.id) || this.hinted.includes(spot.id));
    // Where two spots overlap, the one that carries the move on must take the touch.
    shown.sort((one, other) => onward.has(one.id) - onward.has(other.id));
    const focused = document.activeElement;
    reconcile(this.stage.spots, shown, createSpot, (node, spot) => this.updateSpot(node, spot, open.has(spot.id), forward.has(spot.id)));
    const pressed = buttons.some((item) => this.chosen.includes(item.id));
    const update = (node, item) => {
      const chosen = this.chosen.includes(item.id);
      setFace(node, item.label, item.art);
      // Beside a chosen button, a suggested one would look chosen itself.
      node.classList.toggle("rnd-primary", Boolean(item.primary) && !(pressed && (chosen || first.has(item.id) || !onward.has(item.id))));
      if (chosen) setAttributes(node, { "aria-pressed": true });
      else node.removeAttribute("aria-pressed");
      node.classList.toggle("rnd-hinted", this.hinted.includes(item.id));
      if (!item.isText) markTarget(node, item.id, Boolean(this.doubted) || forward.has(item.id));
    };
    // The buttons that carry a move on come after those that begin one.
    const stepOf = ({ id }) => (first.has(id) ? 0 : this.chosen.includes(id) ? this.chosen.indexOf(id) : this.chosen.length);
    const sorted = buttons.filter((item) => open.has(item.id)).sort((one, other) => stepOf(one) - stepOf(other));
    const offered = sorted.flatMap((item, index) => (index && stepOf(item) > stepOf(sorted[index - 1]) ? [{ id: `row ${index}`, label: "", isText: true }, item] : [item]));
    const create = (item) => (item.isText ? html("p", { role: item.label ? "alert" : null }) : this.createButton(item));
    reconcile(this.buttonBar, this.doubted ? questionAbout(this.doubted.asking) : offered, create, update);
    // A node that is reordered or removed loses the focus, and the board's keys would be dead.
    if (document.activeElement !== focused) (focused.isConnected ? focused : this.stage.node.closest(".rnd")).focus({ preventScroll: true });
    this.onRender();
  }

  createButton({ id, hold }) {
    const node = button("", (event) => !((hold || this.pressed) && event.detail) && this.touch(id, event));
    if (!hold) node.addEventListener("pointerdown", (event) => this.press(id, event));
    else {
      node.addEventListener("pointerdown", (event) => {
        this.held.add(id);
        this.touch(id, event);
      });
      for (const name of ["pointerup", "pointerleave", "pointercancel"]) node.addEventListener(name, () => this.held.delete(id));
    }
    return node;
  }

  updateSpot(node, spot, isOpen, isTarget) {
    const [art, ring] = node.children;
    const chosen = this.chosen.includes(spot.id);
    setAttributes(node, { transform: `translate(${spot.x} ${spot.y})`, "aria-label": spot.label, "aria-pressed": chosen, tabindex: isOpen ? 0 : -1 });
    node.classList.toggle("rnd-open", isOpen);
    markTarget(node, spot.id, isTarget);
    node.classList.toggle("rnd-hinted", this.hinted.includes(spot.id));
    setAttributes(ring, { r: spot.radius });
    setArt(art, (chosen && spot.chosen) || spot.art || `<circle r="${spot.radius / 3}" fill="#e9b53c"/>`);
  }
}

function markTarget(node, id, isTarget) {
  if (isTarget) setAttributes(node, { "data-target": id });
  else node.removeAttribute("data-target");
}

function questionAbout({ confirm, label }) {
  return [
    { id: "question", label: confirm, isText: true },
    { id: "confirm", label: `Yes, ${label[0].toLowerCase()}${label.slice(1)}` },
    { id: "cancel", label: "No, play on", primary: true },
  ];
}

function createSpot() {
  return svg("g", { class: "rnd-spot", role: "button" }, svg("g"), svg("circle", { class: "rnd-ring" }));
}

function middleOf(spot) {
  const box = spot.lastChild.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}
