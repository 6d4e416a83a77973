// @ts-check
// Tells a board when nobody can see it: its tab is hidden, or it is scrolled out of sight.

// A sliver of the board, or a part under the page's top bar, is not enough to play on.
const SIGHT_MARGIN = "-60px 0px";

export class Visibility {
  /**
   * @param {Element[]} parts The board is in sight while any of these is.
   * @param {() => void} onLost
   * @param {AbortSignal} signal
   */
  constructor(parts, onLost, signal) {
    this.parts = parts;
    const seen = new Set(parts);
    const note = (/** @type {IntersectionObserverEntry[]} */ changes) => {
      for (const { target, isIntersecting } of changes) isIntersecting ? seen.add(target) : seen.delete(target);
      if (!seen.size) onLost();
    };
    this.observer = new IntersectionObserver(note, { rootMargin: SIGHT_MARGIN });
    document.addEventListener("visibilitychange", () => document.hidden && onLost(), { signal });
    // A dashboard takes no touch while it waits for its network.
    document.addEventListener("connectionchange", onLost, { signal });
    signal.addEventListener("abort", () => this.observer.disconnect());
  }

  /** Looks afresh, as a clock is started. */
  check() {
    this.observer.disconnect();
    for (const part of this.parts) this.observer.observe(part);
  }
}
