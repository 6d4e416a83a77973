// @ts-check
// Small settings that the browser remembers. Storage may be full or forbidden; the game goes on without it.

export class Memory {
  /** @param {string | null} prefix With none, the values last as long as the page. */
  constructor(prefix) {
    this.prefix = prefix;
    /** @type {Map<string, string>} */
    this.values = new Map();
  }

  /** @param {string} name */
  get(name) {
    try {
      return this.values.get(name) ?? (this.prefix && localStorage.getItem(`${this.prefix}:${name}`));
    } catch {
      return null;
    }
  }

  /**
   * Returns whether the value is as safe as it was meant to be.
   * @param {string} name
   * @param {string} value
   */
  set(name, value) {
    this.values.set(name, value);
    try {
      if (this.prefix) localStorage.setItem(`${this.prefix}:${name}`, value);
      return true;
    } catch {
      return false;
    }
  }
}
