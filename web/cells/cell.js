// @ts-check
// One live cell: its code, its buttons and its output.
import { button, html, setText } from "#static/dom.js";
import { Code } from "./code.js";
import { savedEdit, saveEdit } from "./edits.js";
import { Output } from "./output.js";

/** @import { Book, Piece } from "./types.js" */
/** @import { Outcome, Session } from "./session.js" */

export class Cell {
  /** Whether it has run to its end, in the Python that is running now. */
  hasRun = false;
  /** @type {Promise<Outcome> | undefined} */
  #running = undefined;
  /** @type {string | undefined} The code that the output belongs to. */
  #shown;
  #ending = "";
  #status = html("p", { class: "rnd-cell-status", role: "status" });
  #run = button("Run", () => this.run(), { class: "rnd-primary", title: "Shift-Enter" });
  #stop = button("Stop", () => this.#canStop && this.#session.stop());
  #reset = button("Reset", () => this.#restore());
  #root;
  #original;
  #key;
  #above;
  #session;
  #code;
  #output;

  /**
   * @param {{ root: HTMLElement, block: HTMLElement, original: string, key: string, above: Cell[] }} place
   * @param {Book} book
   * @param {Session} session
   */
  constructor({ root, block, original, key, above }, book, session) {
    this.number = above.length + 1;
    this.#root = root;
    this.#original = this.#shown = original;
    this.#key = key;
    this.#above = above;
    this.#session = session;
    this.#code = new Code(block, `Code of cell ${this.number}`, book.address("cell_editor.js"), {
      onTouch: () => session.start(),
      onEdit: () => this.#edited(),
      onRun: () => this.run(),
      onNoEditor: () => this.#say("The editor could not be fetched, but you can still change the code."),
    });
    const output = root.querySelector(".cell_output") ?? root.appendChild(html("div", { class: "cell_output" }));
    this.#output = new Output(output, book, session);
    const name = html("span", { class: "rnd-cell-name" }, `Cell ${this.number}`);
    const tools = html("div", { class: "rnd-cell-tools" }, this.#run, this.#stop, this.#reset, name, this.#status);
    block.closest(".cell_input")?.after(html("div", { class: "rnd" }, tools));
    this.#enter("ready", "You can change this code.");

    const edit = savedEdit(key);
    if (edit === null) return;
    this.#code.text = edit;
    this.#code.openEditor();
    this.#say("This is your edit. The output is the original’s until you press Run.");
  }

  get #canStop() {
    return Boolean(this.#running) || this.#output.hasBoard; // a bot can hang on a board too
  }

  run() {
    this.#running ??= this.#runOnce();
    this.#showButtons();
    return this.#running;
  }

  /** @param {string} why */
  pythonEnded(why) {
    const { hasBoard } = this.#output;
    this.#output.closeBoards();
    if (this.#running) this.#ending = why;
    else if (hasBoard) this.#enter("stopped", why);
    else if (this.hasRun) this.#say("Its names are lost. Run it again if you need them.");
    this.hasRun = false;
  }

  async #runOnce() {
    const output = this.#output;
    const closed = output.hasBoard ? " The earlier board is closed." : "";
    // The page below does not jump up and down again.
    output.node.style.minHeight = `${Math.min(output.node.offsetHeight, innerHeight)}px`;
    const signal = output.clear();
    this.#shown = this.#code.text;
    this.#ending = "";
    this.#enter("waiting", "Waiting for Python…");
    const outcome = await this.#session.run(this.number, this.#shown, (piece) => this.#show(piece), signal);
    this.#running = undefined;
    this.hasRun = outcome === "done";
    output.node.style.minHeight = "";
    if (this.#ending) output.add({ kind: "note", text: this.#ending });
    this.#enter(outcome, { done: "Done.", error: "It ended with an error.", stopped: "Stopped." }[outcome] + closed);
    return outcome;
  }

  /** @param {Piece} piece */
  #show(piece) {
    if (piece.kind === "start") return this.#enter("running", "Running…");
    this.#output.add(piece);
    if (piece.kind !== "error" || !piece.unknownName || this.#above.every((cell) => cell.hasRun)) return;
    const offer = button("Run the cells above, then this one", () => this.#runFromTop());
    const why = html("p", {}, "A cell above that has not been run may make this name.");
    this.#output.node.append(html("div", { class: "rnd" }, html("div", { class: "rnd-cell-tools" }, why, offer)));
  }

  async #runFromTop() {
    if (this.#running) return;
    this.#run.focus({ preventScroll: true }); // the button that was pressed is about to go
    for (const cell of this.#above) {
      if (cell.hasRun) continue;
      this.#running = cell.run(); // so that Stop works from here too
      this.#enter("waiting", `Running cell ${cell.number} first…`);
      const outcome = await this.#running;
      this.#running = undefined;
      if (outcome === "stopped") return this.#enter(outcome, this.#ending);
      if (outcome === "error") return this.#enter(outcome, `Cell ${cell.number} ended with an error: see there.`);
    }
    this.run();
  }

  async #restore() {
    const running = this.#running;
    if (running) {
      this.#session.stop();
      await running;
    }
    const also = running ? this.#ending : this.#output.hasBoard ? "The board is closed." : "";
    if (this.#shown !== this.#original) this.hasRun = false;
    this.#shown = this.#original;
    this.#code.text = this.#original;
    saveEdit(this.#key, null);
    this.#output.restore();
    this.#enter("ready", `This is the original again. ${also}`.trim());
  }

  #edited() {
    const { text } = this.#code;
    const isKept = saveEdit(this.#key, text === this.#original ? null : text);
    if (!isKept) this.#say("This browser is not keeping your edit. Copy it before you leave.");
    else if (!this.#running) this.#say(text === this.#shown ? "" : "Edited. Press Run, or Shift-Enter.");
  }

  /** @type {(state: Outcome | "ready" | "waiting" | "running", status: string) => void} */
  #enter(state, status) {
    this.#root.dataset.state = state;
    this.#say(status);
    this.#showButtons();
  }

  /** Not `disabled`, which would drop the keyboard's focus. */
  #showButtons() {
    this.#run.setAttribute("aria-disabled", Boolean(this.#running));
    this.#stop.setAttribute("aria-disabled", !this.#canStop);
  }

  /** @param {string} text */
  #say(text) {
    setText(this.#status, text);
  }
}
