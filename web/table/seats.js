// @ts-check
// Who sits where, with what the host and each player may change about it.
import { button, html, reconcile, setArt, setText, svg } from "#static/dom.js";
import { field, occupantName, select } from "#static/setup.js";
import { holdControl, isHeld } from "../press_guard.js";

/** @import { Ask, Chair, Sight } from "./types.js" */

/** @type {(chair: Chair, isOwn: boolean, started: boolean) => [string, string]} Who it is, and a remark. */
function occupant({ person, isFree, isAway, bot }, isOwn, started) {
  if (person) return [person, isOwn ? "you" : isAway ? "away" : ""];
  return isFree ? ["Free seat", started ? "" : `or else the ${bot} bot`] : [occupantName(bot), ""];
}

export class Seats {
  #list = html("ul", { class: "rnd-chairs" });
  #watching = html("p", { class: "rnd-aside-text" });
  #count = html("div");
  #hints = html("input", { type: "checkbox", name: "hints" });
  #settings = html("div", { class: "rnd-settings" }, this.#count, html("label", {}, this.#hints, "Allow hints"));
  node = html("section", { class: "rnd-seating", "aria-label": "Seats" }, this.#list, this.#watching, this.#settings);
  /** @type {Sight | undefined} */
  #sight = undefined;
  #ask;

  /** @param {Ask} ask */
  constructor(ask) {
    // A refused change leaves the controls as the table has them.
    this.#ask = (/** @type {import("../board/types.js").Message} */ message) =>
      ask(message).then(() => this.#sight && this.show(this.#sight));
    this.#hints.addEventListener("change", () => this.#ask({ type: "hints", allowed: this.#hints.checked }));
  }

  /** @param {Sight} sight */
  show(sight) {
    const { game, room, you, frame, result } = sight;
    this.#sight = sight;
    const chairs = room.seats.map((chair, id) => ({ ...chair, id }));
    reconcile(
      this.#list,
      chairs,
      this.#row.bind(this),
      (/** @type {HTMLElement} */ row, /** @type {Chair & { id: number }} */ chair) => {
        const [badge, words, freeing, giving] = /** @type {HTMLButtonElement[]} */ ([...row.children]);
        const [place, isOwn] = [(frame?.seats ?? game.places)[chair.id], chair.id === you.seat];
        const [who, remark] = occupant(chair, isOwn, Boolean(frame));
        setArt(badge, place.badge);
        setText(words.firstChild, who);
        setText(words.lastChild, [place.name, remark].filter(Boolean).join(" · "));
        row.classList.toggle("rnd-free", chair.isFree);
        setText(freeing, isOwn ? "Leave" : "Free");
        freeing.setAttribute("aria-label", isOwn ? "Leave your seat" : `Free the seat of ${place.name}`);
        giving.setAttribute("aria-label", `Give the seat of ${place.name} to a bot`);
        Object.assign(freeing, { hidden: Boolean(result) || !(you.isHost || isOwn), disabled: chair.isFree });
        Object.assign(giving, { hidden: Boolean(result) || !you.isHost, disabled: !chair.isFree && !chair.person });
      },
    );
    const watching = room.watching === 1 ? "One person is watching." : `${room.watching} people are watching.`;
    setText(this.#watching, room.watching && frame ? watching : "");
    this.#settings.hidden = !you.isHost || Boolean(result);
    this.#hints.checked = room.hints;
    this.#count.hidden = Boolean(frame) || game.playerCounts.length < 2;
    if (!this.#count.firstChild) {
      const choose = (count = "") => void this.#ask({ type: "players", count });
      this.#count.append(field("Players", select("players", game.playerCounts, room.seats.length, choose)));
    }
    this.#count.querySelector("select").value = room.seats.length;
  }

  /** @param {{ id: number }} chair */
  #row({ id: seat }) {
    /** @type {(label: string, type: () => string) => HTMLElement} */
    const control = (label, type) => {
      const node = button(label, () => {
        if (isHeld(node)) return;
        holdControl(node);
        this.#ask({ type: type(), seat, person: this.#sight?.room.seats[seat].person });
      });
      return node;
    };
    const freeing = control("Free", () => (this.#sight?.you.isHost ? "free" : "stand"));
    const badge = svg("svg", { viewBox: "-12 -12 24 24", "aria-hidden": "true" });
    return html(
      "li",
      {},
      badge,
      html("p", {}, html("b"), html("span")),
      freeing,
      control("Bot", () => "bot"),
    );
  }
}
