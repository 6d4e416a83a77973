// @ts-check
// A page's part in going offline: starts the service worker, and tells it what the page has loaded. On a first visit
// the service worker has seen none of that.
import { Store } from "./store.js";
import { WholeBook } from "./whole_book.js";

/**
 * Registering again would wait for the network. The present one may be another book's, in a folder above this one.
 * @param {string} script
 */
async function register(script) {
  const present = await navigator.serviceWorker.getRegistration();
  return present?.active?.scriptURL === script ? present : navigator.serviceWorker.register(script);
}

export class Keeper {
  #loaded = new Set([location.href]);
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration = undefined;

  /**
   * Keeps a file that a worker has fetched.
   * @param {string} url
   */
  note(url) {
    this.#loaded.add(url);
    this.#registration?.active?.postMessage([url]);
  }

  /**
   * @param {string} root The book's address.
   * @param {Promise<unknown> | undefined} quiet When the page no longer needs the network to itself.
   */
  async start(root, quiet) {
    const offer = new WholeBook(() => this.#registration?.update().catch(() => {}));
    const { serviceWorker } = navigator;
    if (!serviceWorker) return offer.refuse();
    await quiet;
    const registration = await register(`${root}service-worker.js`).catch(() => undefined);
    if (!registration) return offer.refuse();
    this.#registration = registration;

    const report = (/** @type {ServiceWorker | null} */ worker) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => offer.use(new Store(root, data));
      const resources = performance.getEntriesByType("resource").map(({ name }) => name);
      worker?.postMessage([...this.#loaded, ...resources], [port2]);
    };
    // The first edition, or a later one, has taken over. The registration may not name it yet.
    serviceWorker.addEventListener("controllerchange", () => report(serviceWorker.controller));
    addEventListener("appinstalled", () => this.note(root)); // where the app will open
    if (registration.active) return report(registration.active);
    const first = registration.installing ?? registration.waiting;
    first?.addEventListener("statechange", () => {
      if (first.state === "activated" && serviceWorker.controller !== first) report(first);
      if (first.state === "redundant" && !registration.active) offer.refuse();
    });
  }
}
