// @ts-check
// What a board tells its reader, apart from the game.
import { button, html, setText } from "#static/dom.js";

export class Notices {
  notice = html("div", { class: "rnd-notice", role: "alert" });
  warning = html("p", { class: "rnd-warning", role: "alert" });
  #offering = false;

  /** @type {(text: string, control?: Element) => void} */
  say(text, control) {
    const dismiss = button("×", () => this.clear(), { "aria-label": "Dismiss", class: "rnd-dismiss" });
    this.clear();
    this.#offering = Boolean(control);
    this.notice.append(html("p", {}, text), ...(control ? [control] : []), dismiss);
  }

  /** @type {(text: string, control?: Element) => void} */
  refuse(text, control) {
    this.say(text, control);
    this.notice.classList.add("rnd-error");
    this.notice.scrollIntoView({ block: "nearest" });
  }

  /** An offer stays until it is taken or dismissed. */
  clearNews() {
    if (!this.#offering) this.clear();
  }

  clear() {
    this.#offering = false;
    this.notice.classList.remove("rnd-error");
    this.notice.replaceChildren();
  }

  /**
   * Unlike a notice, a warning stays for as long as it is true.
   * @param {string} text
   */
  warn(text) {
    setText(this.warning, text);
  }
}
