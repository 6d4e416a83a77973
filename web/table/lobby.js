// @ts-check
// A table before its game starts.
import { button, html, setText } from "#static/dom.js";

/** @import { Ask, Sight } from "./types.js" */

/** @param {Sight} sight */
function advice({ you, room }) {
  const free = room.seats.some(({ isFree }) => isFree);
  if (you.isHost && free) return "The game starts when every seat is taken. Start sooner, and bots fill the rest.";
  if (you.isHost) return "The game starts when every player is here and has given a name.";
  if (you.seat !== null) return "You have a seat. The game starts when the table is full, or when the host says so.";
  return you.maySit ? "" : "Every seat is taken. You can stay and watch.";
}

export class Lobby {
  #title = html("h1");
  #variant = html("p", { class: "rnd-aside-text" });
  #rules = html("a", { target: "_blank" }, "How to play");
  #advice = html("p", { role: "status" });
  #start;
  node;

  /**
   * @param {{ naming: HTMLElement, seats: HTMLElement, invitation: HTMLElement }} parts
   * @param {Ask} ask
   */
  constructor({ naming, seats, invitation }, ask) {
    this.#start = button("Start the game", () => ask({ type: "start" }), { class: "rnd-primary" });
    const heading = html(
      "header",
      {},
      this.#title,
      html("div", { class: "rnd-dash-rules" }, this.#rules),
      this.#variant,
    );
    const starting = html("div", { class: "rnd-starting" }, this.#start, this.#advice);
    this.node = html("div", { class: "rnd rnd-lobby" }, heading, naming, invitation, seats, starting);
  }

  /** @param {Sight} sight */
  show(sight) {
    const { game, you, frame } = sight;
    this.node.hidden = Boolean(frame);
    this.node.classList.toggle("rnd-hosting", you.isHost);
    setText(this.#title, game.title);
    setText(this.#variant, game.variant);
    setText(this.#advice, advice(sight));
    this.#start.hidden = !you.isHost;
    this.#rules.hidden = !game.chapter;
    if (game.chapter) this.#rules.href = `../chapters/${game.chapter}.html#rules`;
  }
}
