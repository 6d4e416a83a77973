// @ts-check
// The browser's timers, in the form that tests replace.

/** @type {import("./types.js").Timers} */
export const timers = {
  now: () => performance.now(),
  after(ms, run) {
    const id = setTimeout(run, ms);
    return () => clearTimeout(id);
  },
  every(ms, run) {
    const id = setInterval(run, ms);
    return () => clearInterval(id);
  },
};
