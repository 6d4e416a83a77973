// @ts-check
// What the browser keeps of one book. A file's key holds its hash, so two editions share what has not changed.

/**
 * One edition of the book, as randolph_sim/build/offline.py lists it. Names are paths from the book's root.
 * @typedef {object} Catalogue
 * @property {Record<string, [hash: string, gzippedBytes: number]>} files
 * @property {Record<string, { title: string, needs: string[] }>} pages A title is HTML.
 */

const HASHED = /^(_static\/.*\.)([0-9a-f]{12})\.([^/]+)$/;
const WHOLE = "?whole"; // there if the reader has asked for the whole book
const ELDERS = "?elders"; // the tabs that were open when this edition took over, and may need the files of another

/** The header of a request whose sender keeps the answer itself, so that the service worker leaves it alone. */
export const KEEPING = "X-Randolph-Keeping";

/** The site does not have the file, or not as the catalogue describes it. */
export class NotOnSite extends Error {}

/** @param {string} name */
export const isHashed = (name) => HASHED.test(name);

/** What a file is called in every edition. */
const plain = (/** @type {string} */ key) => key.split("?")[0].replace(HASHED, "$1$3");

/** @param {ArrayBuffer} content */
async function digest(content) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", content), 0, 6);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Works on a few items at a time, and at the first failure starts on no more.
 * @template T
 * @param {Iterable<T>} items
 * @param {(item: T) => Promise<unknown>} work
 */
export async function fewAtOnce(items, work) {
  const left = [...items];
  const lane = async () => {
    try {
      while (left.length) await work(/** @type {T} */ (left.shift()));
    } finally {
      left.length = 0;
    }
  };
  const failed = (await Promise.allSettled([lane(), lane(), lane(), lane()])).find((end) => end.status === "rejected");
  if (failed) throw failed.reason;
}

export class Store {
  /**
   * @param {string} root The book's address, which ends in a slash.
   * @param {Catalogue} catalogue
   */
  constructor(root, catalogue) {
    this.root = root;
    this.catalogue = catalogue;
    this.name = `randolph ${root}`;
  }

  /**
   * The name of this edition's file, or of any edition's hashed file, at an address. Some hosts leave out ".html".
   * @param {string} url
   */
  nameAt(url) {
    const path = this.#pathOf(url.split(/[?#]/)[0]);
    if (path === undefined || isHashed(path)) return path;
    return [path, `${path}index.html`, `${path}.html`].find((name) => Object.hasOwn(this.catalogue.files, name));
  }

  /**
   * A browser whose storage has failed has kept nothing.
   * @param {string} name
   */
  get(name) {
    return caches.match(this.#url(this.#key(name)), { cacheName: this.name }).catch(() => undefined);
  }

  /**
   * Keeps a response if it is that file, to the last byte, and says whether it was.
   * @param {string} name
   * @param {Response} response
   */
  async put(name, response) {
    if (!response.ok) return false;
    const content = await response.arrayBuffer();
    if ((await digest(content)) !== (HASHED.exec(name)?.[2] ?? this.catalogue.files[name][0])) return false;
    const headers = new Headers(response.headers);
    for (const ofTheTransfer of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(ofTheTransfer);
    await (await this.#cache()).put(this.#url(this.#key(name)), new Response(content, { headers }));
    return true;
  }

  /**
   * What a page has just loaded comes from the browser's own cache, and costs no second download.
   * @param {string} name
   * @param {AbortSignal} [signal]
   */
  async fetch(name, signal) {
    const headers = { [KEEPING]: "1" };
    for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
      if (await this.put(name, await fetch(this.#url(name), { cache, signal, headers }))) return;
    }
    throw new NotOnSite(name);
  }

  /**
   * Those of the files, and of all that the pages among them need, that are not kept yet. Pages come last.
   * @param {Iterable<string>} names
   */
  async missing(names) {
    const kept = new Set(await this.#keys());
    const wanted = [...names];
    const needs = wanted.flatMap((name) => this.catalogue.pages[name]?.needs ?? []);
    return [...new Set([...needs, ...wanted])].filter((name) => !kept.has(this.#key(name)));
  }

  /** @param {Iterable<string>} names */
  async keep(names) {
    await fewAtOnce(await this.missing(names), (name) => this.fetch(name));
  }

  /** Fetches this edition of whatever is kept of any other. */
  async carryOver() {
    const kept = new Set((await this.#keys()).map(plain));
    const whole = await this.isWholeWanted();
    await this.keep(Object.keys(this.catalogue.files).filter((name) => whole || kept.has(plain(name))));
  }

  async keptPages() {
    const kept = new Set(await this.#keys());
    return Object.keys(this.catalogue.pages).filter((name) => kept.has(this.#key(name)));
  }

  async isWholeWanted() {
    return Boolean(await (await this.#cache()).match(this.root + WHOLE));
  }

  /** @param {boolean} wanted */
  async wantWhole(wanted) {
    const cache = await this.#cache();
    await (wanted ? cache.put(this.root + WHOLE, new Response()) : cache.delete(this.root + WHOLE));
  }

  /** @param {string[]} tabs */
  async noteElders(tabs) {
    await (await this.#cache()).put(this.root + ELDERS, new Response(JSON.stringify(tabs)));
  }

  /**
   * Deletes the other editions' files, once, when no tab that may need them is open.
   * @param {string[]} openTabs
   */
  async sweep(openTabs) {
    const cache = await this.#cache();
    /** @type {string[] | undefined} */
    const elders = await (await cache.match(this.root + ELDERS))?.json();
    if (!elders || elders.some((tab) => openTabs.includes(tab))) return;
    const current = new Set([WHOLE, ELDERS, ...Object.keys(this.catalogue.files).map((name) => this.#key(name))]);
    for (const key of await this.#keys()) if (!current.has(key)) await cache.delete(this.#url(key));
    await cache.delete(this.root + ELDERS);
  }

  #cache() {
    return caches.open(this.name);
  }

  async #keys() {
    return (await (await this.#cache()).keys()).map(({ url }) => this.#pathOf(url) ?? "");
  }

  /** @param {string} name */
  #key(name) {
    return isHashed(name) ? name : `${name}?${this.catalogue.files[name][0]}`;
  }

  /** @param {string} key */
  #url(key) {
    return this.root + encodeURI(key);
  }

  /** @param {string} url */
  #pathOf(url) {
    try {
      return url.startsWith(this.root) ? decodeURI(url.slice(this.root.length)) : undefined;
    } catch {
      return undefined; // a stray % names no file of the book
    }
  }
}
