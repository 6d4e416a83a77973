// @ts-check
// A dashboard's connection to its kernel: it rides out a break in the network, and tells the reader when it cannot.
// Jupyter's own client loses the messages that were under way, so it is given a socket that never closes, and
// this script carries its messages. The server's end is server/link.py.
(() => {
  const [CLOSED, GONE, IDLE, ENDED, RETRY] = [1000, 4000, 4001, 4002, 4003];
  const MOST_MESSAGE_BYTES = 10 * 2 ** 20; // the server closes a socket that sends more
  const RETRY_MS = 1000;
  const SLOWEST_RETRY_MS = 4000;
  const SILENCE_MS = 6000; // the server speaks every two seconds
  const NEW_SOCKET_MS = 15_000;
  const LONG_BREAK_MS = 90_000;
  const LEAVING_MS = 3000;
  const NOTICES = {
    broken: ["The connection is lost.", "Trying again. Nothing is lost by waiting."],
    away: ["The server still does not answer.", "This page will reload as you left it when it does."],
    gone: ["The connection was lost for too long.", "Reloading the page as you left it."],
    idle: ["This dashboard was idle, and has made room for another.", "Touch the page to go on where you were."],
    ended: ["This dashboard’s Python has stopped.", "Touch the page to go on where you were."],
    oversize: ["That was too large to send: the limit is 10 MB.", "Touch the page to go on where you were."],
  };

  const NativeSocket = WebSocket;
  const address = location.origin.replace("http", "ws") + document.currentScript?.dataset.socket;
  const page = document.documentElement.dataset;

  /** @param {keyof typeof NOTICES | null} state While there is a notice, what is on the page cannot be changed. */
  function tell(state) {
    const [notice, dashboard] = ["connection", "dashboard"].map((id) => document.getElementById(id));
    if (!notice || !dashboard || page.connection === (state ?? undefined)) return;
    const [heading, advice] = state ? NOTICES[state] : [];
    const words = [Object.assign(document.createElement("b"), { textContent: heading }), ` ${advice}`];
    notice.replaceChildren(...(state ? words : []));
    if (state) page.connection = state;
    else delete page.connection;
    dashboard.inert = Boolean(state);
    if (state && document.fullscreenElement) document.exitFullscreen();
    document.dispatchEvent(new Event("connectionchange"));
  }

  /** What Jupyter's client takes for its WebSocket. */
  class KernelSocket {
    protocol = "v1.kernel.websocket.jupyter.org";
    /** @param {Event} _event */
    onopen = (_event) => {};
    /** @param {MessageEvent} _event */
    onmessage = (_event) => {};

    constructor() {
      setTimeout(() => this.onopen(new Event("open")));
    }

    /** @param {ArrayBuffer} message */
    send(message) {
      link.send(message);
    }

    close() {}
  }

  class Link {
    /** @type {KernelSocket | null} */
    client = null;
    /** @type {WebSocket | null} */
    socket = null;
    /** @type {ArrayBuffer[]} */
    unconfirmed = [];
    confirmed = 0;
    received = 0;
    ready = false; // whether this socket has said where to resume
    everReady = false;
    touched = false;
    ended = false;
    leftAt = -Infinity;
    heardAt = performance.now();
    openedAt = performance.now();
    watchedAt = performance.now();
    patience = NEW_SOCKET_MS;

    connect() {
      if (this.ended) return;
      this.hangUp();
      this.openedAt = performance.now();
      this.socket = new NativeSocket(`${address}?received=${this.received}`);
      this.socket.binaryType = "arraybuffer";
      this.socket.onmessage = (event) => this.hear(event);
      this.socket.onclose = ({ code }) => this.closed(code);
    }

    /** @param {number} code Any but CLOSED asks the server to keep the kernel. */
    hangUp(code = RETRY) {
      if (this.socket) Object.assign(this.socket, { onmessage: null, onclose: null }).close(code);
      this.socket = null;
      this.ready = false;
    }

    /** @param {ArrayBuffer} message */
    send(message) {
      if (message.byteLength > MOST_MESSAGE_BYTES) return this.end("oversize");
      this.unconfirmed.push(message);
      if (this.ready) this.socket?.send(message);
    }

    /** @param {MessageEvent} event */
    hear(event) {
      this.heardAt = performance.now();
      if (typeof event.data === "string") this.answerBeat(JSON.parse(event.data).received);
      else {
        this.received += 1;
        this.client?.onmessage(event);
      }
    }

    /** @param {number} confirmed */
    answerBeat(confirmed) {
      this.unconfirmed.splice(0, confirmed - this.confirmed);
      this.confirmed = confirmed;
      if (!this.ready) {
        // A page that was cut off as it loaded may lack some of its scripts.
        if (this.everReady && !this.received) return this.end("gone");
        for (const message of this.unconfirmed) this.socket?.send(message);
      }
      this.ready = this.everReady = true;
      this.socket?.send(JSON.stringify({ received: this.received, touched: this.touched }));
      this.touched = false;
      tell(null);
    }

    /** @param {number} code */
    closed(code) {
      this.hangUp();
      if (code === IDLE) this.end("idle");
      else if (code === GONE && this.everReady) this.end("gone");
      else if (code === GONE || code === ENDED) this.end("ended");
      else {
        setTimeout(() => this.connect(), Math.min(SLOWEST_RETRY_MS, RETRY_MS + this.silence() / 20));
        this.watch();
      }
    }

    silence() {
      return performance.now() - this.heardAt;
    }

    // A network that drops packets closes no socket.
    watch() {
      if (this.ended || this.leaving()) return;
      // A page that was itself held up has yet to read what came meanwhile.
      const heldUp = performance.now() - this.watchedAt > 2 * RETRY_MS && !document.hidden;
      this.watchedAt = performance.now();
      if (heldUp) return;
      if (!this.socket || this.silence() > SILENCE_MS) tell(this.silence() > LONG_BREAK_MS ? "away" : "broken");
      if (!this.socket || Math.min(this.silence(), performance.now() - this.openedAt) < this.patience) return;
      if (this.ready) this.patience *= 2; // it may only be a long message on a slow line
      this.connect();
    }

    leaving() {
      return performance.now() - this.leftAt < LEAVING_MS;
    }

    /** @param {keyof typeof NOTICES} why */
    end(why) {
      this.ended = true;
      this.hangUp(CLOSED);
      // Voilà ends the kernel as the reader leaves, which needs no notice unless they stay after all.
      setTimeout(() => offerReload(why), this.leaving() ? LEAVING_MS : 0);
    }
  }

  /** @param {keyof typeof NOTICES} why */
  function offerReload(why) {
    tell(why);
    for (const name of ["click", "keydown"]) addEventListener(name, () => location.reload(), { once: true });
    if (why !== "gone") return;
    // A tab that nobody is looking at does not take a kernel.
    if (document.hidden) document.addEventListener("visibilitychange", () => location.reload(), { once: true });
    else location.reload();
  }

  const link = new Link();
  link.connect();
  setInterval(() => link.watch(), RETRY_MS);
  window.WebSocket = new Proxy(NativeSocket, {
    construct(_, [url, protocols]) {
      if (!`${url}`.includes("/api/kernels/")) return new NativeSocket(url, protocols);
      link.client = new KernelSocket();
      return link.client;
    },
  });
  for (const name of ["pointerdown", "pointermove", "keydown", "wheel"]) {
    addEventListener(name, () => (link.touched = true), { capture: true, passive: true });
  }
  addEventListener("beforeunload", () => (link.leftAt = performance.now()));
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
})();
