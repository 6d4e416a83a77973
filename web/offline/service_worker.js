// @ts-check
// Answers for the book when the network does not. A page comes from the site if it can, so a reader who is online
// always opens the newest edition. A page names its scripts, styles and Python by hash, so it never mixes two editions.
import { isHashed, KEEPING, Store } from "./store.js";
import { unkeptPage } from "./unkept_page.js";

const PATIENCE_MS = 3000; // with a silent network, when there is a copy
const SERVED = "_static/randolph/served.js";
const BUILDING = "X-Randolph-Building"; // marks the page on which `randolph serve` reports its build

/** The types of a service worker cannot be loaded beside those of a page. */
const worker = /** @type {any} */ (self);
/** @typedef {{ request: Request, respondWith(answer: Promise<Response>): void, waitUntil(work: Promise<unknown>): void }} Fetch */

const store = new Store(worker.registration.scope, worker.catalogue);

/** An edition that is taking over and one that is tidying up must not work at once. */
const alone = (/** @type {() => Promise<unknown>} */ work) => navigator.locks.request(store.name, work);

/** @returns {Promise<string[]>} */
async function openTabs() {
  /** @type {{ id: string, url: string }[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter(({ url }) => store.nameAt(url)).map(({ id }) => id);
}

/** @type {(event: Fetch, name: string, response: Response) => Response} */
function keeping(event, name, response) {
  if (response.ok) event.waitUntil(store.put(name, response.clone()).catch(() => {})); // the page must not suffer
  return response;
}

/** @type {(event: Fetch, name: string) => Promise<Response>} */
async function keptFirst(event, name) {
  const copy = await store.get(name);
  if (!copy) return keeping(event, name, await fetch(event.request));
  // Chromium keeps the first visit's machine code with its own copy of the file. WebKit may fetch the file again.
  if (!name.endsWith(".wasm") || !("userAgentData" in navigator)) return copy;
  const own = await fetch(event.request.url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => copy);
  return own.ok ? own : copy;
}

/** @type {(request: Request, copy: Response) => Promise<Response>} */
function fetchOr(request, copy) {
  const fromSite = fetch(request).then((answer) =>
    answer.status < 500 || answer.headers.has(BUILDING) ? answer : copy,
  );
  return Promise.race([fromSite.catch(() => copy), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy))]);
}

/** @type {(event: Fetch, name: string) => Promise<Response>} */
async function siteFirst(event, name) {
  // A page from the browser's own cache might name files that have gone.
  const request = new Request(event.request, { cache: "no-cache" });
  const copy = await store.get(name);
  if (copy) return fetchOr(request, copy);
  try {
    return keeping(event, name, await fetch(request));
  } catch {
    return event.request.mode === "navigate" ? unkeptPage(store, name) : new Response("", { status: 503 });
  }
}

// An edition takes over only when it has all that the reader had of the one before. If this fails, that one stays.
worker.addEventListener("install", (/** @type {Fetch} */ event) => {
  event.waitUntil(alone(() => store.carryOver()).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (/** @type {Fetch} */ event) => {
  event.waitUntil(Promise.allSettled([openTabs().then((tabs) => store.noteElders(tabs)), worker.clients.claim()]));
});

worker.addEventListener("fetch", (/** @type {Fetch} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || request.headers.has(KEEPING)) return;
  const name = store.nameAt(request.url);
  if (name) event.respondWith(isHashed(name) ? keptFirst(event, name) : siteFirst(event, name));
  else if (request.url.split("?")[0] === store.root + SERVED) {
    event.respondWith(fetchOr(request, new Response("", { headers: { "Content-Type": "text/javascript" } })));
  }
});

/** A page names what it has loaded, and is answered with the catalogue when that is kept, or cannot be. */
worker.addEventListener("message", (/** @type {MessageEvent<string[]> & Fetch} */ event) => {
  const names = event.data.flatMap((url) => store.nameAt(url) ?? []).filter((name) => name in store.catalogue.files);
  const sweep = async () => {
    const { installing, waiting } = worker.registration;
    if (!installing && !waiting) await store.sweep(await openTabs());
  };
  const work = async () => {
    await store.keep(names).catch(() => {});
    event.ports[0]?.postMessage(store.catalogue);
    await navigator.locks.request(store.name, { ifAvailable: true }, (lock) => lock && sweep());
  };
  event.waitUntil(work());
});
