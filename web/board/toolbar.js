// @ts-check
// The row of tools at the foot of a table. None of them comes, goes or moves during a game.
import { button, html, setText } from "#static/dom.js";
import { holdControl } from "../press_guard.js";
import { PRACTICE } from "./endings.js";
import { tool } from "./tools.js";

/** @import { Controller } from "./controller.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Panel, Panels } from "./panels.js" */
/** @import { Form, Frame } from "./types.js" */

/**
 * @typedef {object} Tooled
 * @property {HTMLElement} root
 * @property {string} slug
 * @property {boolean} puzzles Whether the board has nothing else.
 * @property {Controller} controller
 * @property {Notices} notices
 * @property {import("./speaker.js").Speaker} speaker
 * @property {Panels} panels
 * @property {Panel} log
 * @property {Panel} pad
 * @property {MenuMaker} [menu]
 */
/** @typedef {(board: Tooled) => Panel} MenuMaker */

export class Toolbar {
  node = html("div", { class: "rnd-tools" });
  pause = tool("Pause", () => this.#board.controller.pause(), { hidden: true });
  #undo = tool("Undo", () => this.#takeBack());
  #hint = tool("Hint", () => this.#board.controller.toggleHints(), { "aria-pressed": "false" });
  #learn = button("", () => this.#pressLearn(), { class: "rnd-learn" });
  /** @type {HTMLElement | undefined} */
  #padOpener = undefined;
  #board;

  /** @param {Tooled} board */
  constructor(board) {
    this.#board = board;
    const { controller } = board;
    controller.watch("hinting", () => this.#hint.setAttribute("aria-pressed", `${controller.hinting}`));
  }

  /**
   * @param {Form} form
   * @param {HTMLElement} fullScreen
   */
  mount(form, fullScreen) {
    const { panels, menu, log, pad } = this.#board;
    const opener = (/** @type {Panel} */ panel) => panels.opener(panel, tool);
    const aside = opener(form.hasPad ? pad : log);
    this.#padOpener = form.hasPad ? aside : undefined;
    aside.classList.add("rnd-aside");
    const tools = [this.#undo, this.#hint, ...panels.registered("toolbar").map(opener), aside, fullScreen];
    this.node.append(this.#learn, ...tools, ...(menu ? [opener(menu(this.#board))] : []));
  }

  /** @param {Frame} frame */
  show({ canUndo, canHint, lesson, pad }) {
    const { controller, puzzles } = this.#board;
    const { form, timed, racing, allowsHints, canPause } = controller;
    this.#padOpener?.toggleAttribute("disabled", !pad);
    this.#undo.disabled = !canUndo;
    this.#hint.disabled = !allowsHints || (racing && !canHint) || lesson?.kind === "first game";
    this.pause.disabled = !canPause;
    if (timed || lesson) this.pause.hidden = !timed;
    const leave = lesson?.kind === "puzzle" ? "Leave the puzzle" : "Leave the lesson";
    const label = puzzles ? "Next puzzle" : lesson ? leave : form?.hasLesson ? "Learn to play" : "";
    // The second half of a double touch must not leave the lesson that its first half began.
    if (this.#learn.textContent && this.#learn.textContent !== label) holdControl(this.#learn);
    setText(this.#learn, label);
    this.#learn.hidden = !label;
  }

  nextPuzzle() {
    const { controller } = this.#board;
    const number = ((controller.frame?.lesson?.number ?? 0) % (controller.form?.puzzles ?? 1)) + 1;
    controller.switchGame({ type: "puzzle", number });
  }

  #takeBack() {
    const { controller, notices } = this.#board;
    controller.undo(({ practice }) => practice && notices.say(PRACTICE));
  }

  #pressLearn() {
    const { controller, puzzles, root } = this.#board;
    if (puzzles) return this.nextPuzzle();
    root.focus({ preventScroll: true });
    controller.switchGame({ type: controller.frame?.lesson ? "leave" : "lesson" });
  }
}
