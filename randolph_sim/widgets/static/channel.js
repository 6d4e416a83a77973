// One request at a time to the Python side, so that a slow machine slows the game and piles nothing up.
import { recallList } from "./wordlists.js";

const PATIENCE_SECONDS = 60;
const MOST_MESSAGE_BYTES = 10_000_000; // a kernel's socket closes at 10 MiB
const newClient = () => Math.random().toString(36).slice(2);

export class Channel {
  constructor(model, onFatal, onOverheard) {
    this.model = model;
    this.onFatal = onFatal;
    this.client = newClient();
    this.queue = [];
    this.listener = (reply) => {
      if (reply.fatal) this.fail(reply.fatal);
      else if (reply.client !== this.client) onOverheard?.(reply);
      else if (this.busy) this.receive(reply);
    };
    model.on("msg:custom", this.listener);
  }

  get busy() {
    return this.queue.length > 0;
  }

  // `compose` runs when the message is sent, so it can say what the page knows by then.
  ask(compose, onReply) {
    if (this.overdue) this.giveUp();
    this.queue.push({ compose, onReply });
    if (this.queue.length === 1) this.send();
  }

  send() {
    const message = { ...this.queue[0].compose(), client: this.client };
    if (new TextEncoder().encode(JSON.stringify(message)).length > MOST_MESSAGE_BYTES) {
      return queueMicrotask(() => this.receive({ error: `That is too large to send: the limit is ${MOST_MESSAGE_BYTES / 1e6} MB.` }));
    }
    this.startWaiting();
    try {
      this.model.send(message);
    } catch {
      // The kernel has ended, as it does while a tab is being left.
      this.fail("the connection to Python is lost. Reload the page to go on.");
    }
  }

  // Seconds in which a dashboard is waiting for its network do not count. An answer that comes late is still used,
  // unless something else has been asked by then: Python may only be loading, or busy with a notebook's cell.
  startWaiting() {
    let seconds = 0;
    this.waiting = setInterval(() => {
      if (document.documentElement.dataset.connection || ++seconds < PATIENCE_SECONDS) return;
      this.fail("Python has not answered for a minute. Wait for it, or reload the page.");
      this.overdue = true;
    }, 1000);
  }

  stopWaiting() {
    clearInterval(this.waiting);
    this.overdue = false;
  }

  fail(cause) {
    this.stopWaiting();
    this.onFatal(cause);
  }

  giveUp() {
    this.stopWaiting();
    this.client = newClient(); // so that a late answer is not taken for the next one
    for (const { onReply } of this.queue.splice(0)) queueMicrotask(() => onReply({ error: "Python did not answer in time." }));
  }

  // Python has lost a word list, by a reload, say. If the browser has kept it, it goes ahead of a second try.
  async supply(reply) {
    this.queue[0].supplied = true;
    const messages = await recallList(reply.missingList);
    if (!messages.length) return this.receive(reply);
    this.queue.unshift(...messages.map((compose) => ({ compose, onReply() {} })));
    this.send();
  }

  receive(reply) {
    this.stopWaiting();
    if (reply.missingList && !this.queue[0].supplied) return void this.supply(reply);
    const { onReply } = this.queue.shift();
    const waiting = this.busy;
    try {
      onReply(reply);
    } finally {
      if (waiting) this.send();
    }
  }

  close() {
    this.stopWaiting();
    this.model.off("msg:custom", this.listener);
  }
}
