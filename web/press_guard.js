// @ts-check
// A press that was meant for one control must not act on another that has just taken its place.

const HOLD_MS = 500;
const SLACK = 4; // pixels by which two places may overlap without being the same
const CONTROLS = "button, a, [data-target]";
const CHANGING = ":is(.rnd-choices, .rnd-overlay) button:not([hidden])";

/** @typedef {{ name: string, left: number, top: number, right: number, bottom: number }} Place */

/** @type {WeakMap<Element, Animation>} Asking a node for its animations would work out the page's styles. */
const holds = new WeakMap();

// The clock of the page's animations, which also times a hold.
const animationTime = () => Number(document.timeline.currentTime);

/** @param {Element | null} node */
const nameOf = (node) => node?.getAttribute("aria-label") ?? node?.textContent ?? "";

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/**
 * @param {Place} one
 * @param {Place} other
 */
function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  return across > SLACK && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
}

/** @param {Element | null | undefined} node */
export const isHeld = (node) => node?.getAttribute("aria-disabled") === "true";

/**
 * Makes a control take no press for a moment.
 * @param {Element} node
 */
export function holdControl(node, duration = HOLD_MS) {
  holds.get(node)?.cancel();
  node.setAttribute("aria-disabled", "true");
  const hold = node.animate(null, duration);
  hold.onfinish = () => node.removeAttribute("aria-disabled");
  holds.set(node, hold);
}

export class PressGuard {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Map<Element, Place>} */
    this.places = new Map();
    /** @type {(Place & { until: number })[]} */
    this.vacated = [];
    /** @type {string | null} The control that a finger came down on; null if it was held. */
    this.pressed = "";
    this.keyed = { name: "", until: 0 };
    root.addEventListener("pointerdown", (event) => this.pointerDown(event), true);
    root.addEventListener("click", (event) => this.click(event), true);
    root.addEventListener("keydown", (event) => this.keyDown(event), true);
  }

  /** @param {Event} event */
  refuse(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {PointerEvent} event */
  pointerDown(event) {
    const control = controlOf(event);
    this.pressed = isHeld(control) ? null : nameOf(control);
    if (isHeld(control)) event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  click(event) {
    if (!event.isTrusted) return;
    const control = controlOf(event);
    const changedUnderIt = event.detail > 0 && control && this.pressed !== "" && this.pressed !== nameOf(control);
    const secondHalf = event.detail > 1 && this.clicked !== control;
    if (event.detail < 2) this.clicked = control;
    this.pressed = "";
    if (isHeld(control) || changedUnderIt || secondHalf) this.refuse(event);
  }

  /** @param {KeyboardEvent} event */
  keyDown(event) {
    const control = controlOf(event);
    if (event.key !== "Enter" && event.key !== " ") return;
    if (control && (isHeld(control) || (event.repeat && control.matches("button")))) this.refuse(event);
    else this.keyed = { name: nameOf(control), until: animationTime() + HOLD_MS };
  }

  /**
   * The board has moved the focus here by itself, so a second Enter was meant for something else.
   * @param {Element} control
   */
  focused(control) {
    const left = this.keyed.until - animationTime();
    if (left > 0 && nameOf(control) !== this.keyed.name) holdControl(control, left);
  }

  /** The choices may have changed. A button that now stands where another one just did is held. */
  check() {
    const [now, before] = [animationTime(), this.places];
    this.places = new Map();
    for (const node of this.root.querySelectorAll(CHANGING)) {
      // Measuring lays the page out, which a board with no buttons is spared.
      const origin = this.root.getBoundingClientRect();
      const { x, y, width, height } = node.getBoundingClientRect();
      const [left, top] = [Math.round(x - origin.x), Math.round(y - origin.y)];
      if (width) this.places.set(node, { name: nameOf(node), left, top, right: left + width, bottom: top + height });
    }
    const changed = (/** @type {Element} */ node) =>
      JSON.stringify(before.get(node)) !== JSON.stringify(this.places.get(node));
    const left = [...before].filter(([node]) => changed(node)).map(([, place]) => ({ ...place, until: now + HOLD_MS }));
    this.vacated = [...this.vacated.filter(({ until }) => until > now), ...left];
    for (const [node, place] of this.places) {
      const taken = changed(node) && this.vacated.findLast((old) => old.name !== place.name && overlap(old, place));
      if (taken) holdControl(node, taken.until - now);
    }
  }
}
