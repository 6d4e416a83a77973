// @ts-check
// A Python for a page's boards, labs and exercises. Messages sent before it is ready wait in its worker's queue.

/** @typedef {(reply: object, buffers: never[]) => void} Listener */

export class Python {
  /** @type {Map<string, Set<Listener>>} */
  #listeners = new Map();
  /** @type {string | undefined} */
  #failure = undefined;
  /** @type {Worker | undefined} */
  #worker = undefined;
  #settle = () => {};
  /** @type {Promise<void>} Once it has answered for the first time, or has failed. */
  settled = new Promise((resolve) => {
    this.#settle = resolve;
  });

  /** @param {() => Worker} startWorker */
  constructor(startWorker) {
    try {
      this.#worker = startWorker();
    } catch (error) {
      this.#fail(`This browser cannot start Python: ${/** @type {Error} */ (error).message}`);
      return;
    }
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(`Python could not start: ${event.message || "its worker did not load"}`);
    };
    this.#worker.onmessage = ({ data }) => {
      this.#settle();
      if (data.channel === undefined) this.#fail(data.fatal);
      else this.#deliver(data.channel, data.fatal === undefined ? JSON.parse(data.reply) : { fatal: data.fatal });
    };
  }

  close() {
    this.#worker?.terminate();
  }

  /**
   * A stand-in for the model that anywidget would give a widget.
   * @param {string} spec
   */
  model(spec) {
    const channel = String(this.#listeners.size);
    /** @type {Set<Listener>} */
    const listeners = new Set();
    /** @type {Record<string, unknown>} */
    const values = { spec: JSON.parse(spec), host: "static" };
    this.#listeners.set(channel, listeners);
    let isStarted = false; // until its first message, so that an exercise does not hold up a board
    return {
      get: (/** @type {string} */ name) => values[name],
      /** @type {(event: string, listener: Listener) => void} */
      on: (event, listener) => {
        if (event === "msg:custom") listeners.add(listener);
      },
      /** @type {(event?: string, listener?: Listener) => void} */
      off: (event, listener) => {
        if (event && event !== "msg:custom") return;
        if (listener) listeners.delete(listener);
        else listeners.clear();
      },
      send: (/** @type {{ type: string }} */ message) => {
        if (!isStarted) this.#worker?.postMessage({ channel, spec });
        isStarted = true;
        const isFile = ["file", "list"].includes(message.type);
        if (this.#failure) setTimeout(() => this.#deliver(channel, { fatal: this.#failure }));
        else this.#worker?.postMessage({ channel, message: JSON.stringify(message), isFile });
      },
    };
  }

  /** @type {(channel: string, message: object) => void} */
  #deliver(channel, message) {
    for (const listener of [...(this.#listeners.get(channel) ?? [])]) listener(message, []);
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#failure = cause;
    this.#settle();
    for (const channel of this.#listeners.keys()) this.#deliver(channel, { fatal: cause });
  }
}
