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

  /** @param {import("./types.js").Ask} sit */
  constructor(sit) {
    const submit = html("button", { type: "submit", class: "rnd-primary" }, "Take a seat");
    this.node.append(html("div", { class: "rnd-row" }, field("Your name", this.#name), submit), this.#refusal);
    this.node.addEventListener("submit", async (/** @type {Event} */ event) => {
      event.preventDefault();
      const name = this.#name.value.slice(0, 200);
      const { error = "" } = await sit({ type: "sit", name });
      setText(this.#refusal, error);
      if (!error) settings.set("name", name.trim());
    });
  }

  /** @param {import("./types.js").Sight} sight */
  show({ you, room, result }) {
    this.node.hidden = Boolean(result) || (you.seat === null ? !you.maySit : room.seats[you.seat].isNamed);
  }
}
