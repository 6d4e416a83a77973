// @ts-check
// The parts of a board that only show things: seats, status, picture, hint and log.
import { html, reconcile, setArt, setAttributes, setText, svg, table } from "#static/dom.js";
import { occupantName } from "#static/setup.js";
import { Stage } from "#static/stage.js";

/** @import { Frame, Hint, Log, Motion, Seat, Sprite } from "./types.js" */

export class Display {
  stage = new Stage("rnd-picture");
  tray = new Stage("rnd-tray");
  seats = html("ul", { class: "rnd-seats", "aria-label": "Players", tabindex: 0 });
  status = html("p", { class: "rnd-status", role: "status" });
  keys = html("p", { class: "rnd-keys" });
  hint = html("div", { class: "rnd-hint", "aria-live": "polite", role: "group", "aria-label": "Hint", tabindex: 0 });
  /** The log's last line, for a screen with no room for the log. */
  latest = html("p", { class: "rnd-latest", "aria-live": "polite" });
  #lines = html("ol");
  log = html("div", { class: "rnd-log", role: "log", "aria-label": "Moves", tabindex: 0 }, this.#lines);
  #overlay = html("div", { class: "rnd-overlay", hidden: true });
  board = html("div", { class: "rnd-stage" }, this.stage.node, this.#overlay);
  /** @type {string | null} */
  #logKey = null;
  /** @type {string | number | undefined} */
  #coverMessage = undefined;

  get isCovered() {
    return !this.#overlay.hidden;
  }

  /** What the page has already, so that it is not sent again. */
  known() {
    return { backdropKey: this.stage.backdropKey, logKey: this.#logKey, logLength: this.#lines.children.length };
  }

  /**
   * Returns how long the pieces will be moving.
   * @type {(frame: Frame, log: Log | null, motion: Motion) => number}
   */
  show(frame, log, { pace, tickMs = null }) {
    const { tray } = frame.scene;
    const lasts = this.stage.show(frame.scene, { pace, tickMs });
    this.tray.node.toggleAttribute("hidden", !tray);
    if (tray) this.tray.show(tray, { pace, tickMs });
    this.#showSeats(frame.seats);
    if (log) this.#showLog(log);
    setText(this.status, frame.status);
    setText(this.keys, frame.keys);
    this.status.classList.toggle("rnd-yours", frame.moves.length > 0 || frame.over);
    return lasts;
  }

  /** The picture as it stands, for a list of saved games. Its art is in the page already. */
  picture() {
    const { scene, backdrop } = this.stage;
    /** @type {Sprite[]} */
    const sprites = scene.sprites;
    const placed = sprites.map(
      ({ x, y, turn, art }) => `<g transform="translate(${x} ${y}) rotate(${turn})">${art}</g>`,
    );
    const box = `0 0 ${scene.width} ${scene.height}`;
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${backdrop.art}${placed.join("")}</svg>`;
  }

  /** @param {Hint | null} hint */
  showHint(hint) {
    const odds = hint?.odds.length ? [table(hint.odds)] : [];
    this.hint.replaceChildren(...(hint ? [html("p", {}, hint.reason), ...odds] : []));
  }

  /**
   * Covers the board with a message and perhaps buttons, or shows a count-in's number, or with no arguments uncovers it.
   * @type {(message?: string | number, ...actions: Element[]) => void}
   */
  cover(message, ...actions) {
    if (this.#coverMessage === message) return;
    this.#coverMessage = message;
    this.#overlay.hidden = !message;
    this.#overlay.classList.toggle("rnd-counting", typeof message === "number");
    this.#overlay.replaceChildren(html("div", {}, html("p", {}, message), ...actions));
  }

  /** @param {Seat[]} seats */
  #showSeats(seats) {
    const alone = seats.filter(({ who }) => who === "human").length === 1;
    const badge = () => svg("svg", { viewBox: "-12 -12 24 24", "aria-hidden": "true" });
    const create = () => html("li", {}, badge(), html("b"), html("i"), html("span"));
    /** @type {(node: HTMLElement, seat: Seat) => void} */
    const update = (node, seat) => {
      const [picture, name, who, standing] = node.children;
      const occupant = seats.length > 2 ? occupantName(seat.who).replace(" bot", "") : occupantName(seat.who);
      setArt(picture, seat.badge);
      setText(name, seat.winner ? `${seat.name}\u00a0★` : seat.name);
      const isOwn = seat.isOwn ?? (alone && seat.who === "human");
      setText(who, seat.person ?? (isOwn ? "You" : occupant));
      node.classList.toggle("rnd-own", isOwn);
      node.classList.toggle("rnd-away", Boolean(seat.isAway));
      setText(standing, seat.standing);
      const arrives = seat.active && node.getAttribute("aria-current") === "false";
      setAttributes(node, { "aria-current": seat.active || seat.winner });
      if (arrives && seats.length > 4) this.seats.scrollTo(node.offsetLeft - node.offsetWidth, node.offsetTop);
    };
    const numbered = seats.map((seat, id) => ({ ...seat, id }));
    reconcile(this.seats, numbered, create, update);
  }

  /** @param {Log} log */
  #showLog({ key, start, lines }) {
    this.#logKey = key;
    if (start === 0) this.#lines.replaceChildren();
    for (const line of lines) this.#lines.append(html("li", {}, line));
    setText(this.latest, this.#lines.lastChild?.textContent ?? "");
  }
}
