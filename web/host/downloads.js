// @ts-check
// A worker's downloads. It counts the bytes that come out of each response, so gzip on the way changes nothing.

/** @typedef {{ received?: number, fetched?: string, started?: boolean }} News What a worker says of its start. */

const WASM = "application/wasm";
const { fetch } = globalThis; // the real one, which is replaced while Pyodide starts

/**
 * Keeps the browser from logging a failure that will be reported in its turn.
 * @template T
 * @param {Promise<T>} promise
 */
export function awaitedLater(promise) {
  promise.catch(() => {});
  return promise;
}

export class Downloads {
  #files;
  #tell;
  #expected = 0;
  #received = 0;
  #told = 0;
  /** The file that the next of `bytesLater` is to follow. */
  #last = "pyodide.wasm";
  #arrivals = new EventTarget();
  /** @type {Set<string>} */
  #here = new Set();

  /**
   * @param {import("./files.js").Files} files
   * @param {(news: News) => void} tell
   */
  constructor(files, tell) {
    this.#files = files;
    this.#tell = tell;
  }

  /**
   * @param {string} name
   * @param {Promise<unknown>} [turn]
   */
  async bytes(name, turn) {
    const counted = this.#counted(name, await this.#fetch(name, turn));
    return new Uint8Array(await new Response(counted).arrayBuffer().catch(() => this.#lost(name)));
  }

  /**
   * These follow the WebAssembly one by one, so that each arrives while Python is busy with the one before.
   * @param {string} name
   */
  bytesLater(name) {
    const ahead = this.#last;
    this.#last = name;
    const turn = this.#here.has(ahead) ? undefined : new Promise((go) => this.#arrivals.addEventListener(ahead, go));
    return awaitedLater(this.bytes(name, turn));
  }

  /**
   * Compiled as it arrives. A browser keeps its machine code for the next visit only if it is given the response itself,
   * and takes that only with the right type, which not every host knows.
   * @param {string} name
   * @param {Promise<unknown>} [isKept] Then it comes from the device, and to count its bytes would only delay it.
   */
  async wasm(name, isKept) {
    const response = await this.#fetch(name);
    const isRight = response.headers.get("Content-Type") === WASM;
    if (isRight && (await isKept)) {
      this.#count(this.#files[name].bytes);
      this.#arrived(name);
    } else if (isRight) {
      const counted = this.#counted(name, response.clone());
      counted.pipeTo(new WritableStream()).catch(() => {}); // the compiler reports the failure
    }
    const source = isRight
      ? response
      : new Response(this.#counted(name, response), { headers: { "Content-Type": WASM } });
    return WebAssembly.compileStreaming(source).catch((error) => {
      throw new Error(`Pyodide’s WebAssembly did not load (${error.message})`);
    });
  }

  /** @type {(name: string) => Promise<any>} */
  async module(name) {
    const { url, bytes } = this.#expect(name);
    const module = await import(url).catch(() => this.#lost(name));
    this.#count(bytes);
    this.#tell({ fetched: url });
    return module;
  }

  /**
   * It blocks, because Python's import cannot wait.
   * @param {string} name
   */
  bytesNow(name) {
    const { url } = this.#files[name];
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    try {
      request.send();
    } catch {
      throw new Error("the network did not answer");
    }
    if (request.status !== 200) throw new Error(`status ${request.status}`);
    this.#tell({ fetched: url });
    return new Uint8Array(request.response);
  }

  /** @type {(name: string, turn?: Promise<unknown>) => Promise<Response>} */
  async #fetch(name, turn) {
    const { url } = this.#expect(name);
    await turn;
    const response = await fetch(url).catch(() => this.#lost(name));
    if (!response.ok) throw new Error(`${name} is missing (${response.status}). Reload the page to try again`);
    return response;
  }

  /** @type {(name: string, response: Response) => ReadableStream} */
  #counted(name, response) {
    const counter = new TransformStream({
      transform: (chunk, stream) => {
        this.#count(chunk.length);
        stream.enqueue(chunk);
      },
      flush: () => this.#arrived(name),
    });
    return /** @type {ReadableStream} */ (response.body).pipeThrough(counter);
  }

  /** @param {string} name */
  #arrived(name) {
    this.#here.add(name);
    this.#arrivals.dispatchEvent(new Event(name));
    this.#tell({ fetched: this.#files[name].url });
  }

  /** @param {string} name */
  #expect(name) {
    const file = this.#files[name];
    if (!file) throw new Error(`the book has no ${name}`);
    this.#expected += file.bytes;
    return file;
  }

  /** @param {number} bytes */
  #count(bytes) {
    this.#received += bytes;
    const hundredths = Math.min(100, Math.floor((100 * this.#received) / this.#expected));
    if (hundredths > this.#told) this.#tell({ received: hundredths / 100 });
    this.#told = hundredths;
  }

  /** @type {(name: string) => never} */
  #lost(name) {
    throw new Error(`${name} could not be fetched. Check the connection`);
  }
}
