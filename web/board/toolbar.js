// @ts-check
// The row of tools under a board.
import { button, html, setText } from "#static/dom.js";
import { download } from "#static/files.js";

/** @import { Controller } from "./controller.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Panels } from "./panels.js" */

export const SLOW_PACE = 1.8;

/**
 * What a record gives away, in a sentence.
 * @param {string} record
 */
export const spoilerOf = (record) => JSON.parse(record).note ?? "";

export class Toolbar {
  #undo = button("Undo", () => this.#board.controller.undo());
  #hint = button("Hint", () => this.#board.controller.toggleHints());
  #pause = button("Pause", () => this.#board.controller.pause(), { hidden: true });
  #slow = button("Slow", () => this.#toggleSlow(), { hidden: true });
  #export = button("", () => this.#saveInNotation(), { hidden: true });
  #board;

  /**
   * @param {{ root: HTMLElement, slug: string, puzzles: boolean, controller: Controller, notices: Notices }} board
   * @param {Panels} panels
   */
  constructor(board, panels) {
    this.#board = board;
    const { controller, puzzles } = board;
    const fresh = button(puzzles ? "Next puzzle" : "New game", () => controller.replaceGame({ type: "new" }));
    const all = [
      fresh,
      ...panels.buttons("game"),
      this.#undo,
      this.#hint,
      this.#pause,
      this.#slow,
      document.querySelector("section#rules") && html("a", { class: "rnd-link", href: "#rules" }, "Rules"),
      button("Save", () => this.#save()),
      this.#export,
      ...panels.buttons("record"),
    ];
    this.node = html("div", { class: "rnd-tools" }, ...(puzzles ? [fresh, this.#undo, this.#hint] : all));
    const showPace = () => this.#slow.setAttribute("aria-pressed", controller.pace === SLOW_PACE);
    showPace();
    controller.watch("pace", showPace);
    controller.watch("hinting", () => this.#hint.setAttribute("aria-pressed", controller.hinting));
  }

  /** @param {import("./types.js").Frame} frame */
  show({ canUndo, canHint }) {
    const { form, timed, live, racing } = this.#board.controller;
    this.#undo.disabled = !canUndo;
    this.#hint.hidden = racing && !canHint;
    this.#pause.disabled = !timed;
    // Once shown they stay, or New game and Undo would change places under a finger.
    if (timed) this.#pause.hidden = false;
    if (live) this.#slow.hidden = false;
    this.#export.hidden = !form?.notation;
    if (form?.notation) setText(this.#export, `Save ${form.notation.name}`);
  }

  #toggleSlow() {
    const { controller, root } = this.#board;
    controller.setPace(controller.pace === SLOW_PACE ? 1 : SLOW_PACE);
    // Space and Enter belong to the game again.
    if (controller.clock.running) root.focus({ preventScroll: true });
  }

  #save() {
    const { controller, notices, slug } = this.#board;
    controller.request({ type: "sync" }, ({ record }) => {
      download(`${slug}.json`, record);
      notices.say(`The record is saved. ${spoilerOf(record)}`);
    });
  }

  #saveInNotation() {
    const { controller, slug } = this.#board;
    controller.request({ type: "export" }, ({ exported }) =>
      download(slug + controller.form?.notation?.suffix, exported),
    );
  }
}
