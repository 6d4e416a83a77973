// @ts-check
// What a cell shows below its code: the build's output, or that of the reader's last run.
import { html } from "#static/dom.js";
import { sanitized } from "./markup.js";
import { fetchModule } from "./modules.js";

/** @import { BoardPiece, Book, Fault, Piece } from "./types.js" */

/** @param {string} text */
const note = (text) => html("p", { class: "rnd-cell-note" }, text);

export class Output {
  /** @type {Set<HTMLElement>} */
  #boards = new Set();
  #showing = new AbortController();
  #printed = new Text();
  #original;
  #book;
  #session;

  /**
   * @param {HTMLElement} node
   * @param {Book} book
   * @param {import("./session.js").Session} session
   */
  constructor(node, book, session) {
    this.node = node;
    this.#book = book;
    this.#session = session;
    node.dataset.output = "";
    node.querySelector("[data-picture]")?.before(note("This is a picture. Press Run to play."));
    this.#original = [...node.childNodes];
  }

  get hasBoard() {
    return this.#boards.size > 0;
  }

  /** Returns a signal that is aborted when what comes now is cleared in its turn. */
  clear() {
    this.#showing.abort();
    this.#showing = new AbortController();
    this.#boards.clear();
    this.node.replaceChildren();
    return this.#showing.signal;
  }

  restore() {
    this.clear();
    this.node.append(...this.#original);
  }

  /** Python has ended, and its boards with it. */
  closeBoards() {
    this.#showing.abort();
    for (const board of this.#boards) board.replaceWith(note("This board is closed. Press Run for a new one."));
    this.#boards.clear();
  }

  /** @param {Piece} piece */
  add(piece) {
    const { node } = this;
    switch (piece.kind) {
      case "print":
        if (!node.lastChild?.contains(this.#printed)) {
          this.#printed = new Text();
          node.append(html("pre", {}, this.#printed));
        }
        return this.#printed.appendData(piece.text);
      case "value":
        return node.append(html("pre", {}, piece.text));
      case "note":
        return node.append(note(piece.text));
      case "error":
        return node.append(this.#fault(piece));
      case "board":
        return void this.#addBoard(piece);
      case "html":
      case "svg":
        return this.#addMarkup(piece.kind, piece.text);
    }
  }

  /** @type {(kind: string, markup: string) => void} */
  #addMarkup(kind, markup) {
    const box = html("div", { class: `output text_html rnd-cell-${kind}` }, sanitized(markup));
    this.node.append(box);
    // What scrolls sideways must be in the keyboard's reach.
    requestAnimationFrame(() => box.scrollWidth > box.clientWidth && box.setAttribute("tabindex", "0"));
  }

  /** @param {Fault} fault */
  #fault({ places, text, advice, notebook }) {
    const link = html("a", { href: this.#book.notebook, download: true }, "Download this page’s notebook");
    return html(
      "div",
      { class: "rnd-cell-error" },
      ...places.flatMap(([place, line]) => [html("p", {}, place), line && html("pre", {}, line)]),
      html("p", { class: "rnd-cell-cause" }, text),
      advice ? html("p", {}, advice) : null,
      notebook && html("p", {}, link),
    );
  }

  /** @param {BoardPiece} piece */
  async #addBoard(piece) {
    const { signal } = this.#showing;
    const model = this.#session.model(piece, signal);
    const el = this.node.appendChild(html("div", { class: "rnd-cell-board" }));
    this.#boards.add(el);
    const widget = await fetchModule(this.#book.address("board.js")).catch(() => {
      el.append(note("The board could not be fetched. Check the connection, and press Run to try again."));
    });
    if (widget && !signal.aborted) signal.addEventListener("abort", widget.default.render({ model, el }));
  }
}
