// @ts-check
// A worker's downloads. It counts the bytes that come out of each response, so gzip on the way changes nothing.

/** @typedef {{ received?: number, fetched?: string, started?: boolean }} News What a worker says of its start. */

const WASM = "application/wasm";

export class Downloads {
  #files;
  #tell;
  #expected = 0;
  #received = 0;
  #told = 0;
  #onWasm = () => {};
  /** @type {Promise<void>} */
  #wasmArrived = new Promise((resolve) => {
    this.#onWasm = resolve;
  });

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
   * @param {Promise<void>} [turn]
   */
  async bytes(name, turn) {
    const counted = this.#counted(name, await this.#fetch(name, turn));
    return new Uint8Array(await new Response(counted).arrayBuffer().catch(() => this.#lost(name)));
  }

  /**
   * It lets the WebAssembly have the line first, and arrives while Python starts.
   * @param {string} name
   */
  bytesLater(name) {
    return this.bytes(name, this.#wasmArrived);
  }

  /**
   * Compiled as it arrives. A browser keeps its machine code for the next visit only if it is given the response itself,
   * and takes that only with the right type, which not every host knows.
   * @param {string} name
   */
  async wasm(name) {
    const response = await this.#fetch(name);
    const isRight = response.headers.get("Content-Type") === WASM;
    const counted = this.#counted(name, isRight ? response.clone() : response);
    if (isRight) counted.pipeTo(new WritableStream()).catch(() => {}); // the compiler reports the failure
    const source = isRight ? response : new Response(counted, { headers: { "Content-Type": WASM } });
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

  /** @type {(name: string, turn?: Promise<void>) => Promise<Response>} */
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
      flush: () => {
        if (name.endsWith(".wasm")) this.#onWasm();
        this.#tell({ fetched: this.#files[name].url });
      },
    });
    return /** @type {ReadableStream} */ (response.body).pipeThrough(counter);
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
