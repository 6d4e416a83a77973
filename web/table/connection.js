// @ts-check
// A screen's socket. It comes back by itself after a break, and keeps what the server has shown. It uses no DOM.
import { patched } from "./patches.js";

/** @import { Message, Reply, Timers } from "../board/types.js" */
/** @import { Sight } from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {() => object} hello
 * @property {(sight: Sight, log: { start: number, lines: string[] } | null, isFirst: boolean) => void} onSight
 * @property {(news: Reply) => void} onNews A token, a reaction, or a refusal that answers no question.
 * @property {() => void} onBreak
 */

const SILENCE_MS = 12_000; // the server beats every 5 s
const RETRY_MS = [250, 500, 1000, 2000];
const REFUSED_RETRY_MS = 10_000;
const [TOO_LARGE, REFUSED, GONE] = [1009, 4000, 4004];
const LOST = "The connection is lost. Trying again…";

export class Connection {
  /** @type {Sight | undefined} */
  sight = undefined;
  /** Why there is no connection, or "". */
  problem = "";
  isGone = false;
  /** @type {WebSocket | undefined} */
  #socket = undefined;
  #greeted = false;
  #farewell = "";
  #failures = 0;
  #asked = 0;
  /** @type {Map<number, (reply: Reply) => void>} */
  #waiting = new Map();
  #cancel = () => {};
  #connect;
  #timers;
  #listener;

  /**
   * @param {() => WebSocket} connect
   * @param {Timers} timers
   * @param {Listener} listener
   */
  constructor(connect, timers, listener) {
    this.#connect = connect;
    this.#timers = timers;
    this.#listener = listener;
  }

  get busy() {
    return this.#waiting.size > 0;
  }

  /** Does nothing while there is a socket. */
  open() {
    if (this.#socket || this.isGone) return;
    const socket = this.#connect();
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.#listener.hello()));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.drop(code);
    this.#expectNews();
  }

  /**
   * Gives the socket up, and tries another soon.
   * @param {number} [code]
   */
  drop(code) {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.problem = this.#farewell || (code === TOO_LARGE ? "That was too large to send. Trying again…" : LOST);
    [this.#socket, this.#greeted, this.#farewell, this.isGone] = [undefined, false, "", code === GONE];
    const waitMs = code === REFUSED ? REFUSED_RETRY_MS : RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#cancel();
    this.#cancel = this.#timers.after(waitMs, () => this.open());
    this.#listener.onBreak();
    // Nothing is sent twice. The first sight after the break shows whether it arrived.
    const unanswered = [...this.#waiting.values()];
    this.#waiting.clear();
    for (const onReply of unanswered) onReply({ stale: true });
  }

  /** @param {Message} message It gets no answer, unless it is refused. */
  tell(message) {
    if (this.#greeted) this.#socket?.send(JSON.stringify(message));
  }

  /** @type {(message: Message, onReply: (reply: Reply) => void) => void} */
  ask(message, onReply) {
    if (!this.#greeted) return queueMicrotask(() => onReply({ stale: true }));
    this.#waiting.set(++this.#asked, onReply);
    this.tell({ ...message, id: this.#asked });
  }

  #expectNews() {
    this.#cancel();
    this.#cancel = this.#timers.after(SILENCE_MS, () => this.drop());
  }

  /** @param {Reply} message */
  #receive(message) {
    this.#expectNews();
    const onReply = this.#waiting.get(message.id);
    if (onReply) {
      this.#waiting.delete(message.id);
      onReply(message);
    } else if (message.patch) {
      const isFirst = !this.#greeted;
      [this.#greeted, this.problem, this.#failures] = [true, "", 0];
      const sight = patched(this.sight, message.patch);
      this.sight = sight;
      this.#listener.onSight(sight, message.log, isFirst);
    } else if (message.closing) this.#farewell = message.closing;
    else this.#listener.onNews(message);
  }
}
