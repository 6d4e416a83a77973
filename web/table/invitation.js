// @ts-check
// Three ways to a table: its QR code, its link and its short code.
import { button, html, setArt, setText } from "#static/dom.js";
import { field } from "#static/setup.js";
import { copyFrom } from "../copying.js";

const PRIVATE = "This link works only on this computer. For phones, start the server with “randolph serve --lan”.";

export class Invitation {
  #picture = html("div", { class: "rnd-qr", role: "img", "aria-label": "QR code of the link" });
  #link = html("input", { name: "invitation", readonly: true, onfocus: () => this.#link.select() });
  #where = html("p");
  #code = html("p", { class: "rnd-code" });
  #warning = html("p", { class: "rnd-caution" });
  node = html("section", { class: "rnd-invitation", "aria-label": "Invitation" });
  #ask;

  /**
   * @param {import("./types.js").Ask} ask
   * @param {(text: string) => void} say
   */
  constructor(ask, say) {
    this.#ask = ask;
    const copy = button("Copy", () => copyFrom(this.#link).then(say));
    const row = html("div", { class: "rnd-row rnd-share" }, field("Or send this link", this.#link), copy);
    this.node.append(html("h2", {}, "Scan to join"), this.#warning, this.#picture, this.#where, this.#code, row);
  }

  /** @param {string} code */
  async fetch(code) {
    if (this.#link.value) return;
    const { page, link, picture, isPrivate } = await this.#ask({
      type: "invitation",
      page: location.origin + location.pathname,
    });
    if (!link) return;
    setArt(this.#picture, picture);
    for (const name of ["value", "data-invitation"]) this.#link.setAttribute(name, link);
    this.#where.replaceChildren("Or type this code at", html("br"), html("b", {}, page.replace(/^\w+:\/\/|\/$/g, "")));
    setText(this.#code, code);
    setText(this.#warning, isPrivate ? PRIVATE : "");
  }
}
