// @ts-check
// The sidebar's button that keeps the whole book. The page does the fetching, since a service worker may be ended in
// the middle of a long job. If the reader turns to another page, that one goes on with it.
import { html } from "#static/dom.js";
import { fewAtOnce, NotOnSite } from "./store.js";

/** @import { Store } from "./store.js" */

const KEEP = "Keep the book offline";
const TEXTS = {
  kept: "The whole book is on this device, and plays offline.",
  insecure: "The book can be kept offline only from an https address.",
  refused: "This browser will not keep the book offline. A private window may be the cause.",
  network: "The connection was lost. What has arrived is kept, and the rest will follow when you are online.",
  storage: "This device has no room for the rest of the book. What has arrived is kept. Make some room, and try again.",
  site: "A part of the book is missing from its site, or has just been changed. Try again in a few minutes.",
};

const megabytes = (/** @type {number} */ bytes) => Math.max(0.1, bytes / 1e6).toFixed(1);

export class WholeBook {
  #button = html("button", { type: "button", "aria-describedby": "randolph-keep-size" }, KEEP);
  #bar = html("progress", { class: "randolph-keep-bar", "aria-label": "Keeping the book", hidden: true });
  #size = html("p", { id: "randolph-keep-size" });
  #status = html("p", { role: "status" });
  /** @type {Store | undefined} */
  #store = undefined;
  /** @type {AbortController | undefined} */
  #running = undefined;
  #isAskedEarly = false;
  #lookForUpdate;

  /** @param {() => void} lookForUpdate */
  constructor(lookForUpdate) {
    this.#lookForUpdate = lookForUpdate;
    const parts = [this.#button, this.#bar, this.#size, this.#status];
    const contents = document.querySelector(".sidebar-primary-item:has(nav.bd-links)");
    contents?.after(html("div", { class: "sidebar-primary-item randolph-keep", "data-keep": "waiting" }, ...parts));
    this.#button.addEventListener("click", () => {
      // Were the footer to shrink, the second half of a double touch would land on a link behind it.
      const footer = /** @type {HTMLElement} */ (this.#button.parentElement);
      footer.style.minHeight = `${footer.offsetHeight}px`;
      this.#press();
    });
    addEventListener("online", () => this.#running || this.#resume());
    // Another tab may have fetched the book, and Back may bring this page out of the browser's cache.
    document.addEventListener("visibilitychange", () => document.hidden || this.#running || this.#resume());
  }

  refuse() {
    this.#show("refused", isSecureContext ? TEXTS.refused : TEXTS.insecure);
  }

  /** @param {Store} store Of the edition that has taken over. */
  use(store) {
    this.#running?.abort();
    this.#running = undefined;
    this.#store = store;
    if (this.#isAskedEarly) this.#run(store);
    else this.#resume();
    this.#isAskedEarly = false;
  }

  async #press() {
    const store = this.#store;
    if (!store) {
      this.#isAskedEarly = !this.#isAskedEarly;
      return this.#show(this.#isAskedEarly ? "keeping" : "waiting");
    }
    if (!this.#running) {
      navigator.storage?.persist?.(); // or the browser may drop it when the disk is full
      return this.#run(store);
    }
    this.#running.abort();
    this.#running = undefined;
    await store.wantWhole(false);
    await this.#rest(store);
  }

  async #resume() {
    const store = this.#store;
    if (!store) return;
    try {
      const isUnfinished = (await store.isWholeWanted()) && (await this.#missing(store)).length;
      if (!this.#running) await (isUnfinished ? this.#run(store) : this.#rest(store));
    } catch {
      this.refuse();
    }
  }

  /** @param {Store} store */
  async #run(store) {
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#show("keeping");
    let failure = "";
    try {
      await store.wantWhole(true);
      const missing = await this.#missing(store);
      const total = this.#bytes(store, missing);
      let done = 0;
      const count = (/** @type {string[]} */ names) => {
        if (signal.aborted) return;
        done += this.#bytes(store, names);
        Object.assign(this.#bar, { max: total || 1, value: done });
        this.#size.textContent = `${(done / 1e6).toFixed(1)} of ${megabytes(total)} MB`;
      };
      count([]);
      await fewAtOnce(missing, (name) => store.fetch(name, signal).then(() => count([name])));
    } catch (error) {
      if (signal.aborted) return;
      failure = error instanceof NotOnSite ? TEXTS.site : error instanceof TypeError ? TEXTS.network : TEXTS.storage;
      if (failure === TEXTS.site) this.#lookForUpdate();
      // Or every later edition would fail in the same way, and none would take over.
      if (failure === TEXTS.storage) await store.wantWhole(false).catch(() => {});
    }
    if (signal.aborted) return;
    this.#running = undefined;
    await this.#rest(store, failure).catch(() => this.refuse());
  }

  /** @type {(store: Store, failure?: string) => Promise<void>} */
  async #rest(store, failure = "") {
    const missing = await this.#missing(store);
    if (this.#running) return;
    if (!missing.length) return this.#show("kept", TEXTS.kept);
    this.#show(failure ? "failed" : "offered", failure);
    this.#size.textContent = `It needs a download of ${megabytes(this.#bytes(store, missing))} MB.`;
  }

  /** @param {Store} store */
  #missing(store) {
    return store.missing(Object.keys(store.catalogue.files));
  }

  /** @type {(store: Store, names: string[]) => number} */
  #bytes(store, names) {
    return names.reduce((sum, name) => sum + store.catalogue.files[name][1], 0);
  }

  /** @type {(state: "waiting" | "offered" | "keeping" | "failed" | "kept" | "refused", status?: string) => void} */
  #show(state, status = "") {
    this.#button.parentElement?.setAttribute("data-keep", state);
    this.#button.textContent = state === "keeping" ? "Stop the download" : KEEP;
    this.#button.hidden = state === "kept" || state === "refused";
    this.#bar.hidden = state !== "keeping";
    this.#bar.removeAttribute("value");
    this.#size.textContent = "";
    if (this.#status.textContent !== status) this.#status.textContent = status;
  }
}
