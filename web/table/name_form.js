// @ts-check
// Where a guest gives their name, and takes a seat.
import { html, setText } from "#static/dom.js";
import { field } from "#static/setup.js";
import { Memory } from "../storage/memory.js";

const settings = new Memory("randolph");

export class NameForm {
  #name = html("input", { name: "name", autocomplete: "nickname", enterkeyhint: "go", value: settings.get("name") });
  #refusal = html("p", { class: "rnd-caution", role: "alert" });
  node = html("form", { class: "rnd-naming", hidden: true });

  #sit;

  /** @param {import("./types.js").Ask} sit */
  constructor(sit) {
    this.#sit = sit;
    const submit = html("button", { type: "submit", class: "rnd-primary" }, "Take a seat");
    this.node.append(html("div", { class: "rnd-row" }, field("Your name", this.#name), submit), this.#refusal);
    this.node.addEventListener("submit", (/** @type {Event} */ event) => {
      event.preventDefault();
      this.send();
    });
  }

  get isFilledIn() {
    return !this.node.hidden && Boolean(this.#name.value.trim());
  }

  /** Resolves to whether the name was taken. */
  async send() {
    const name = this.#name.value.slice(0, 200);
    const { error = "" } = await this.#sit({ type: "sit", name });
    setText(this.#refusal, error);
    if (error) this.#name.focus();
    else settings.set("name", name.trim());
    return !error;
  }

  /** @param {import("./types.js").Sight} sight */
  show({ you, room, result }) {
    this.node.hidden = Boolean(result) || (you.seat === null ? !you.maySit : room.seats[you.seat].isNamed);
  }
}
