// @ts-check
// Small settings that the browser remembers. Storage may be full or forbidden; the game goes on without it.

export class Memory {
  /**
   * @param {string | null} prefix With none, the values last as long as the page.
   * @param {"localStorage" | "sessionStorage"} storage
   */
  constructor(prefix, storage = "localStorage") {
    this.prefix = prefix;
    this.storage = storage;
    /** @type {Map<string, string>} */
    this.values = new Map();
  }

  /** @param {string} name */
  get(name) {
    try {
      return this.values.get(name) ?? (this.prefix && window[this.storage].getItem(`${this.prefix}:${name}`));
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  set(name, value) {
    this.values.set(name, value);
    if (!this.prefix) return;
    try {
      window[this.storage].setItem(`${this.prefix}:${name}`, value);
      this.values.delete(name); // another tab may change it
    } catch {
      // It lasts as long as the page, then.
    }
  }
}
