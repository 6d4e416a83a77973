// @ts-check
// A worker's downloads. It counts the bytes that come out of each response, so gzip on the way changes nothing.

/** @typedef {{ received?: number, fetched?: string, started?: boolean }} News What a worker says of its start. */

export class Downloads {
  #files;
  #tell;
  #expected = 0;
  #received = 0;
  #told = 0;

  /**
   * @param {import("./files.js").Files} files
   * @param {(news: News) => void} tell
   */
  constructor(files, tell) {
    this.#files = files;
    this.#tell = tell;
  }

  /** @param {string} name */
  async bytes(name) {
    const response = await this.#fetch(name, "application/octet-stream");
    return new Uint8Array(await response.arrayBuffer().catch(() => this.#lost(name)));
  }

  /**
   * Compiled as it arrives, whatever type the host says that it has.
   * @param {string} name
   */
  async wasm(name) {
    return WebAssembly.compileStreaming(await this.#fetch(name, "application/wasm")).catch((error) => {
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

  /** @type {(name: string, type: string) => Promise<Response>} */
  async #fetch(name, type) {
    const { url } = this.#expect(name);
    const response = await fetch(url).catch(() => this.#lost(name));
    if (!response.ok) throw new Error(`${name} is missing (${response.status}). Reload the page to try again`);
    const counter = new TransformStream({
      transform: (chunk, stream) => {
        this.#count(chunk.length);
        stream.enqueue(chunk);
      },
      flush: () => this.#tell({ fetched: url }),
    });
    return new Response(response.body?.pipeThrough(counter), { headers: { "Content-Type": type } });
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
