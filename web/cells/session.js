// @ts-check
// The cells' own Python: started on first use, ended by Stop, and started afresh by the next run. It uses no DOM.

/** @import { BoardPiece, Book, Piece } from "./types.js" */
/** @typedef {"done" | "error" | "stopped"} Outcome */
/** @typedef {(reply: object) => void} Listener */

export class Session {
  /** @type {Worker | undefined} */
  #worker = undefined;
  #answered = false;
  #lastRun = 0;
  /** @type {Map<number, (piece: Piece) => void>} A run's boards may print long after it has ended. */
  #outputs = new Map();
  /** @type {Map<number, (outcome: Outcome) => void>} */
  #unfinished = new Map();
  /** @type {Map<string, { board: number, listeners: Set<Listener> }>} */
  #boards = new Map();
  #book;
  #onEnd;

  /**
   * @param {Book} book
   * @param {(why: string) => void} onEnd Called before the unfinished runs end.
   */
  constructor(book, onEnd) {
    this.#book = book;
    this.#onEnd = onEnd;
  }

  start() {
    if (this.#worker) return this.#worker;
    const worker = this.#book.startWorker();
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#fail(`Python could not start: ${event.message || "its worker did not load"}`);
    };
    this.#worker = worker;
    return worker;
  }

  /**
   * Runs wait their turn. `show` gets the output until `signal` is aborted.
   * @type {(number: number, source: string, show: (piece: Piece) => void, signal: AbortSignal) => Promise<Outcome>}
   */
  run(number, source, show, signal) {
    const run = ++this.#lastRun;
    this.#outputs.set(run, show);
    signal.addEventListener("abort", () => this.#outputs.delete(run));
    this.start().postMessage({ channel: "run", message: JSON.stringify({ run, number, source }) });
    return new Promise((resolve) => this.#unfinished.set(run, resolve));
  }

  /** Only ending its worker interrupts Python. */
  stop() {
    this.#end("Stopped. The names that the cells had made are lost, so run again those that you need.", "stopped");
  }

  /**
   * A stand-in for the model that anywidget would give a board, good until `signal` is aborted.
   * @param {BoardPiece} piece
   * @param {AbortSignal} signal
   */
  model({ channel, board, spec }, signal) {
    const worker = this.#worker;
    /** @type {Set<Listener>} */
    const listeners = new Set();
    /** @type {Record<string, unknown>} */
    const values = { spec, host: "cell" };
    this.#boards.set(channel, { board, listeners });
    signal.addEventListener("abort", () => {
      if (worker !== this.#worker) return;
      this.#boards.delete(channel);
      worker?.postMessage({ channel: "close", message: JSON.stringify(channel) });
    });
    return {
      get: (/** @type {string} */ name) => values[name],
      on: (/** @type {string} */ _event, /** @type {Listener} */ listener) => listeners.add(listener),
      off: (/** @type {string} */ _event, /** @type {Listener} */ listener) => listeners.delete(listener),
      send(/** @type {{ type: string }} */ message) {
        const isFile = ["file", "list"].includes(message.type);
        if (!signal.aborted) worker?.postMessage({ channel, message: JSON.stringify(message), isFile });
      },
    };
  }

  /** @param {{ piece?: string, channel: string, reply: string, fatal?: string }} data */
  #receive({ piece, channel, reply, fatal }) {
    if (fatal !== undefined) return this.#fail(fatal);
    this.#answered = true;
    const content = JSON.parse(piece ?? reply);
    if (piece) return this.#outputs.get(content.run)?.(content);
    if (channel === "run") {
      this.#unfinished.get(content.run)?.(content.finished ? "done" : "error");
      return void this.#unfinished.delete(content.run);
    }
    // A board that is shown twice follows its other view.
    const asked = this.#boards.get(channel)?.board;
    for (const { board, listeners } of this.#boards.values()) {
      if (board === asked) for (const listener of [...listeners]) listener(content);
    }
  }

  /** @param {string} cause */
  #fail(cause) {
    const why = this.#answered
      ? `Python has crashed (${cause}), perhaps by too deep a recursion. The names that the cells had made are lost.`
      : `${cause}. Check the connection, and press Run to try again.`;
    this.#end(why, "error");
  }

  /** @type {(why: string, outcome: Outcome) => void} */
  #end(why, outcome) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#answered = false;
    this.#outputs.clear();
    this.#boards.clear();
    this.#onEnd(why);
    for (const resolve of this.#unfinished.values()) resolve(outcome);
    this.#unfinished.clear();
  }
}
