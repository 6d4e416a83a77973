// @ts-check
// The review of a finished game: its costliest moves, the chances over time, and a step through its moments.
import { button, html, setArt, setText, svg } from "#static/dom.js";
import { ReviewChart } from "./review_chart.js";
import { costliest, isEnd, isMistake, percent, tell } from "./review_words.js";

/** @import { Loss, Moment } from "./review_words.js" */
/** @import { Channel, Frame, Message, OnReply, Seat } from "./types.js" */

/**
 * @typedef {object} Reviewed
 * @property {Seat[]} seats
 * @property {Channel["ask"]} ask
 * @property {(text: string) => void} refuse
 * @property {() => void} end
 * @property {(frame: Frame, betterAction: number | null) => void} showPast
 */

const KEY = "Each side's chance of winning; a draw counts half. The shaded moves are proven, the others estimated.";

export class Review {
  /** @type {number | undefined} The moment that is on the board. */
  shown = undefined;
  /** @type {number | undefined} The one that is wanted there. */
  #at = undefined;
  /** @type {Moment[]} */
  #moments = [];
  /** @type {Map<number, HTMLElement>} By moment. */
  #lossButtons = new Map();
  #looking = false;
  #closing = new AbortController();
  #heading = html("b");
  #losses = html("div", { class: "rnd-costliest" });
  #chart;
  #board;

  /** @param {Reviewed} board */
  constructor(board) {
    this.#board = board;
    this.#chart = new ReviewChart(board.seats, (number) => this.#go(number), this.#closing.signal);
    /** @type {(label: string, name: string, by: number) => HTMLElement} */
    const step = (label, name, by) => button(label, () => this.#go(this.#marked + by), { "aria-label": name });
    const steps = [step("‹", "Previous move", -1), this.#chart.node, step("›", "Next move", 1)];
    const parts = [html("div", { class: "rnd-stepper" }, ...steps), this.#heading, this.#losses];
    this.node = html("div", { class: "rnd-review" }, ...parts, html("p", {}, KEY));
    this.#fetch();
  }

  get #marked() {
    return this.#at ?? this.#moments.length - 1;
  }

  close() {
    this.#closing.abort();
    this.node.remove();
  }

  /** @type {(compose: () => Message, onDone: OnReply) => void} */
  #ask(compose, onDone) {
    this.#board.ask(compose, (reply) => {
      if (this.#closing.signal.aborted) return;
      if (reply.error) this.#board.refuse(reply.error);
      else if (reply.stale) this.#board.end();
      else onDone(reply);
    });
  }

  #fetch() {
    const moments = this.#moments;
    this.#ask(
      () => ({ type: "review", known: moments.length }),
      ({ review }) => {
        moments.splice(review.start, Infinity, ...review.points);
        const finished = moments.slice(-1).some(isEnd);
        this.node.dataset.finished = finished;
        if (review.points.length) this.#chart.show(moments, this.#marked);
        if (finished) return this.#listLosses();
        setText(this.#heading, `Judging the moves: ${percent(review.share)}`);
        this.#fetch();
      },
    );
  }

  /**
   * While one position is on its way, only the last wish is remembered.
   * @param {number} number
   */
  #go(number) {
    const wanted = Math.max(0, Math.min(this.#moments.length - 1, number));
    if (!this.#moments.length || wanted === this.#at) return;
    this.#at = wanted;
    this.#chart.show(this.#moments, wanted);
    for (const [at, node] of this.#lossButtons) node.setAttribute("aria-current", `${at === wanted}`);
    if (!this.#looking) this.#look();
  }

  #look() {
    const number = this.#marked;
    this.#looking = true;
    this.#ask(
      () => ({ type: "look", number }),
      ({ look }) => {
        const moment = this.#moments[number];
        this.#looking = false;
        this.shown = number;
        const status = tell(moment, number, this.#board.seats);
        this.#board.showPast({ ...look, status, keys: "" }, isMistake(moment) ? (moment.best ?? null) : null);
        if (number !== this.#at) this.#look();
      },
    );
  }

  #listLosses() {
    const { seats } = this.#board;
    const { heading, losses } = costliest(this.#moments, seats);
    setText(this.#heading, heading);
    this.#lossButtons = new Map(losses.map((loss) => [loss.number, this.#lossButton(loss)]));
    this.#losses.replaceChildren(...this.#lossButtons.values());
    const [worst] = losses;
    if (this.#at === undefined && worst && seats[worst.seat].who === "human") this.#go(worst.number);
  }

  /**
   * Where there is little room, the style sheet shows its short form.
   * @param {Loss} loss
   */
  #lossButton({ number, seat, name, fall, text }) {
    const badge = svg("svg", { viewBox: "-12 -12 24 24", "aria-hidden": "true" });
    setArt(badge, this.#board.seats[seat].badge);
    const node = button(badge, () => this.#go(number), { "aria-label": text, "data-name": name, "data-fall": fall });
    node.append(html("span", {}, text));
    return node;
  }
}
