// @ts-check
// A table before its game starts.
import { button, html, setText } from "#static/dom.js";
import { listed } from "./words.js";

/** @import { Ask, Sight } from "./types.js" */

/** @param {Sight} sight */
function advice({ you, room }) {
  const free = room.seats.some(({ isFree }) => isFree);
  const guests = room.seats.filter(({ person }, seat) => person && seat !== you.seat).map(({ person }) => person);
  const joined = guests.length
    ? `${listed(guests)} ${guests.length > 1 ? "have" : "has"} joined.`
    : "Nobody has joined yet.";
  if (you.isHost && free) return `${joined} Start now, and bots fill the free seats.`;
  if (you.isHost) return `${joined} The game starts when every player is here, with a name.`;
  if (you.seat !== null) return "You have a seat. The game starts when the table is full, or when the host says so.";
  return you.maySit ? "" : "Every seat is taken. You can stay and watch.";
}

export class Lobby {
  #title = html("h1");
  #variant = html("p", { class: "rnd-aside-text" });
  #rules = html("a", { target: "_blank" }, "How to play");
  #advice = html("p", { role: "status" });
  #isSeated = false;
  #start;
  node;

  /**
   * @param {{ naming: import("./name_form.js").NameForm, seats: HTMLElement, invitation: HTMLElement }} parts
   * @param {Ask} ask
   */
  constructor({ naming, seats, invitation }, ask) {
    const start = async () => {
      if (this.#isSeated && naming.isFilledIn && !(await naming.send())) return;
      ask({ type: "start" });
    };
    this.#start = button("Start the game", start, { class: "rnd-primary" });
    const heading = html(
      "header",
      {},
      this.#title,
      html("div", { class: "rnd-dash-rules" }, this.#rules),
      this.#variant,
    );
    const starting = html("div", { class: "rnd-starting" }, this.#advice, this.#start);
    this.node = html("div", { class: "rnd rnd-lobby" }, heading, naming.node, invitation, seats, starting);
  }

  /** @param {Sight} sight */
  show(sight) {
    const { game, you, frame } = sight;
    this.node.hidden = Boolean(frame);
    this.node.classList.toggle("rnd-hosting", you.isHost);
    setText(this.#title, game.title);
    setText(this.#variant, [game.variant, ...game.options].filter(Boolean).join(" · "));
    this.#isSeated = you.seat !== null;
    setText(this.#advice, advice(sight));
    this.#start.hidden = !you.isHost;
    this.#rules.hidden = !game.chapter;
    if (game.chapter) this.#rules.href = `../chapters/${game.chapter}.html#rules`;
  }
}
