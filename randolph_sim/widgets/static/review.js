// The review of a finished game: the chances over time, a step through its moves, and the costliest of them.
import { button, html, setArt, setText, svg } from "./dom.js";

const PLOT = { height: 150, left: 44, right: 14, top: 12, bottom: 12 };
const DASHES = ["", "7 4", "2 4", "10 3 2 3"];
const COSTLIEST = 4;
const NOTICEABLE = 0.02;

const percent = (chance) => `${Math.round(100 * chance)}%`;
const costOf = (point) => (point.better == null ? 0 : point.before[point.seat] - point.after[point.seat]);
const basis = (point) => (point.proven ? "proven" : "estimated");

const isMoment = (point) => point.seconds != null;

function tell(point, number, seats) {
  if (isMoment(point)) {
    const chances = seats.map(({ name }, seat) => `${name} has a ${percent(point.before[seat])} chance`);
    return `After ${point.seconds.toFixed(1)} s: ${chances.join(", ")} (estimated).`;
  }
  if (point.seat == null) return "The final position.";
  const [before, after] = [point.before[point.seat], point.after[point.seat]];
  const played = `Move ${number + 1}: ${point.who} chose ${point.played}, for a ${percent(after)} chance (${basis(point)}).`;
  if (costOf(point) < NOTICEABLE) return `${played} Nothing was clearly better.`;
  return `${played} Better was ${point.better}, for ${percent(before)}.`;
}

export class Review {
  constructor(board) {
    this.board = board;
    this.seats = board.seats;
    this.points = [];
    this.at = null;
    this.plot = html("div");
    this.slider = html("input", { type: "range", min: 0, max: 0, "aria-label": "Move", oninput: () => this.go(Number(this.slider.value)) });
    this.progress = html("p", { class: "rnd-progress" });
    this.costliest = html("div", { class: "rnd-costliest" });
    const step = (label, name, by) => button(label, () => this.go((this.at ?? this.points.length - 1) + by), { "aria-label": name });
    const stepper = html("div", { class: "rnd-stepper" }, step("‹", "Previous move", -1), this.slider, step("›", "Next move", 1));
    this.node = html("div", { class: "rnd-review" }, stepper, this.plot, this.progress, this.costliest);
    this.resizes = new ResizeObserver(() => this.points.length && this.draw());
    this.resizes.observe(this.slider);
    this.fetch();
  }

  close() {
    this.closed = true;
    this.resizes.disconnect();
    this.node.remove();
  }

  ask(message, onDone) {
    const { board } = this;
    board.ask(message, (reply) => {
      if (this.closed) return;
      if (reply.error) board.refuse(reply.error);
      else if (reply.stale) board.endReview();
      else onDone(reply);
    });
  }

  fetch() {
    this.ask(
      () => ({ type: "review", known: this.points.length }),
      ({ review }) => {
        this.points.splice(review.start, Infinity, ...review.points);
        this.finished = this.points.at(-1)?.seat === null && !isMoment(this.points.at(-1));
        this.node.dataset.finished = this.finished;
        const key = "Each side's chance of winning; a draw counts half. The shaded moves are proven, the others estimated.";
        setText(this.progress, this.finished ? key : `Judging the moves: ${percent(review.share)}`);
        if (review.points.length) this.draw();
        if (this.finished) this.listCostliest();
        else this.fetch();
      },
    );
  }

  // While one position is on its way, only the last wish is remembered.
  go(number) {
    if (!this.points.length) return;
    this.at = Math.max(0, Math.min(this.points.length - 1, number));
    this.draw();
    if (this.looking) return;
    this.looking = true;
    let asked;
    this.ask(
      () => ({ type: "look", number: (asked = this.at) }),
      ({ look }) => {
        const point = this.points[asked];
        this.looking = false;
        this.board.showPast({ ...look, status: tell(point, asked, this.seats) }, costOf(point) < NOTICEABLE ? null : point.best);
        if (asked !== this.at) this.go(this.at);
      },
    );
  }

  listCostliest() {
    const numbered = this.points.map((point, number) => ({ point, number })).filter(({ point }) => costOf(point) >= NOTICEABLE);
    // People come first: they opened the review to learn from their own moves.
    const byBot = ({ point }) => this.seats[point.seat].who !== "human";
    const worst = numbered.sort((a, b) => byBot(a) - byBot(b) || costOf(b.point) - costOf(a.point)).slice(0, COSTLIEST);
    const items = worst.map(({ point, number }) => {
      const fall = `${percent(point.before[point.seat])} to ${percent(point.after[point.seat])}, ${basis(point)}`;
      return button(`Move ${number + 1}, ${point.who}: ${point.played} (${fall}). Better: ${point.better}`, () => this.go(number));
    });
    const swings = this.swings();
    const heading = items.length ? "The costliest moves" : !swings.length && "No move cost a noticeable chance.";
    this.costliest.replaceChildren(...(heading ? [html("b", {}, heading)] : []), ...items, ...swings);
  }

  // Live play has no single moves to blame, only the moments after which a side's chance fell most.
  swings() {
    const seat = Math.max(0, this.seats.findIndex(({ who }) => who === "human"));
    const falls = this.points.flatMap((point, number) => (isMoment(point) ? [{ point, number, then: this.points[number + 1].before[seat] }] : []));
    const size = ({ point, then }) => point.before[seat] - then;
    const worst = falls.filter((fall) => size(fall) >= NOTICEABLE).sort((a, b) => size(b) - size(a)).slice(0, COSTLIEST);
    const items = worst.map(({ point, number, then }) =>
      button(`After ${point.seconds.toFixed(1)} s: ${percent(point.before[seat])} to ${percent(then)}, estimated`, () => this.go(number)),
    );
    return items.length ? [html("b", {}, `Where ${this.seats[seat].name} lost most ground`), ...items] : [];
  }

  draw() {
    const { points } = this;
    this.slider.max = points.length - 1;
    this.slider.value = this.at ?? points.length - 1;
    const width = Math.max(280, this.plot.clientWidth);
    const pitch = (width - PLOT.left - PLOT.right) / Math.max(1, points.length - 1);
    const x = (number) => PLOT.left + pitch * number;
    const y = (chance) => PLOT.top + (PLOT.height - PLOT.top - PLOT.bottom) * (1 - chance);
    const levels = [0, 0.5, 1].flatMap((chance) => [
      svg("line", { class: "rnd-grid", x1: PLOT.left, x2: width - PLOT.right, y1: y(chance), y2: y(chance) }),
      svg("text", { x: PLOT.left - 5, y: y(chance) + 4, "text-anchor": "end" }, percent(chance)),
    ]);
    const shade = points.map((point, number) => (point.proven && point.seat != null ? `M${x(number)} ${y(1)}h${pitch}V${y(0)}h${-pitch}Z` : ""));
    const lines = this.seats.flatMap((seat, index) => {
      const trace = points.map((point, number) => `${x(number)},${y(point.before[index])}`).join(" ");
      const marked = this.at ?? points.length - 1;
      const badge = svg("g", { transform: `translate(${x(marked)} ${y(points[marked].before[index])}) scale(0.8)` });
      setArt(badge, seat.badge);
      const line = { points: trace, "stroke-dasharray": DASHES[index % DASHES.length] || null };
      return [svg("polyline", { ...line, class: "rnd-casing" }), svg("polyline", { ...line, class: "rnd-chances", stroke: seat.colour }), badge];
    });
    const onclick = (event) => this.go(Math.round((event.clientX - chart.getBoundingClientRect().left - PLOT.left) / pitch));
    const chart = svg(
      "svg",
      { class: "rnd-chart", viewBox: `0 0 ${width} ${PLOT.height}`, role: "img", "aria-label": "Winning chances, move by move", onclick },
      svg("path", { class: "rnd-band", d: shade.join("") }),
      ...levels,
      this.at != null && svg("line", { class: "rnd-exact", x1: x(this.at), x2: x(this.at), y1: y(0), y2: y(1) }),
      ...lines,
    );
    this.plot.replaceChildren(chart);
  }
}
