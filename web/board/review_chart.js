// @ts-check
// Each side's chances through a game. The chart is the review's slider too: a finger on it chooses a moment.
import { html, setArt, svg } from "#static/dom.js";
import { percent } from "./review_words.js";

/** @import { Seat } from "./types.js" */
/** @import { Moment } from "./review_words.js" */

const MARGIN = 10;
const SCALE = { width: 42, leastHeight: 70 }; // a chart that is lower has no room for its percentages
const DASHES = [null, "7 4", "2 4", "10 3 2 3"];

export class ReviewChart {
  #plot = svg("svg", { class: "rnd-chart", role: "img", "aria-label": "Winning chances, move by move" });
  /** For keys and screen readers. A phone's own slider would not follow a touch beside its knob. */
  #slider = html("input", { type: "range", min: 0, max: 0, "aria-label": "Move" });
  node = html("div", { class: "rnd-scrubber" }, this.#plot, this.#slider);
  /** @type {Moment[]} */
  #moments = [];
  #at = 0;
  #seats;

  /**
   * @param {Seat[]} seats
   * @param {(number: number) => void} go
   * @param {AbortSignal} closed
   */
  constructor(seats, go, closed) {
    this.#seats = seats;
    const follow = (/** @type {PointerEvent} */ { clientX }) => {
      const { left, width } = this.node.getBoundingClientRect();
      go(Math.round(((clientX - left - this.#left) / (width - this.#left - MARGIN)) * (this.#moments.length - 1)));
    };
    this.node.addEventListener("pointerdown", (/** @type {PointerEvent} */ event) => {
      this.node.setPointerCapture(event.pointerId);
      follow(event);
    });
    this.node.addEventListener("pointermove", (/** @type {PointerEvent} */ event) => {
      if (this.node.hasPointerCapture(event.pointerId)) follow(event);
    });
    this.#slider.addEventListener("input", () => go(Number(this.#slider.value)));
    const resizes = new ResizeObserver(() => this.show(this.#moments, this.#at));
    resizes.observe(this.node);
    closed.addEventListener("abort", () => resizes.disconnect());
  }

  get #left() {
    return this.node.clientHeight < SCALE.leastHeight ? MARGIN : SCALE.width;
  }

  /** @type {(moments: Moment[], at: number) => void} */
  show(moments, at) {
    [this.#moments, this.#at] = [moments, at];
    if (!moments.length) return;
    Object.assign(this.#slider, { max: moments.length - 1, value: at });
    const { clientWidth: width, clientHeight: height } = this.node;
    const left = this.#left;
    const pitch = (width - left - MARGIN) / Math.max(1, moments.length - 1);
    const x = (/** @type {number} */ number) => left + pitch * number;
    const y = (/** @type {number} */ chance) => MARGIN + (height - 2 * MARGIN) * (1 - chance);
    const levels = [0, 0.5, 1].flatMap((chance) => [
      svg("line", { class: "rnd-grid", x1: left, x2: width - MARGIN, y1: y(chance), y2: y(chance) }),
      ...(left > MARGIN ? [svg("text", { x: left - 5, y: y(chance) + 4, "text-anchor": "end" }, percent(chance))] : []),
    ]);
    const shade = moments.map(({ proven, seat }, number) =>
      proven && seat !== null ? `M${x(number)} ${y(1)}h${pitch}V${y(0)}h${-pitch}Z` : "",
    );
    const lines = this.#seats.flatMap(({ colour }, seat) => {
      const points = moments.map(({ before }, number) => `${x(number)},${y(before[seat])}`).join(" ");
      const line = { points, "stroke-dasharray": DASHES[seat % DASHES.length] };
      return [
        svg("polyline", { ...line, class: "rnd-casing" }),
        svg("polyline", { ...line, class: "rnd-chances", stroke: colour }),
      ];
    });
    const badges = this.#seats.map(({ badge }, seat) => {
      const node = svg("g", { transform: `translate(${x(at)} ${y(moments[at].before[seat])}) scale(0.8)` });
      setArt(node, badge);
      return node;
    });
    const marker = svg("line", { class: "rnd-exact", x1: x(at), x2: x(at), y1: 0, y2: height });
    const proven = svg("path", { class: "rnd-band", d: shade.join("") });
    this.#plot.replaceChildren(proven, ...levels, marker, ...lines, ...badges);
  }
}
