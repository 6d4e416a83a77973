// @ts-check
// Brings a static page to life: mounts each widget, relays its messages to Python, and keeps the page for offline use.
// A classic script, because a page opened as a file can load no module, and must still say how to play.
import { Keeper } from "../offline/keeper.js";
import { locate } from "./files.js";
import { Progress } from "./progress.js";
import { Python } from "./python.js";

/** @import { News } from "./downloads.js" */

// randolph_sim/build/runtime.py lists these modules too, to know what a page needs offline.
const KINDS = [
  { attribute: "data-randolph", module: "board.js", verb: "play" },
  { attribute: "data-randolph-lab", module: "lab.js", verb: "run it" },
  { attribute: "data-randolph-exercise", module: "exercise.js", verb: "check an answer" },
  { attribute: "data-randolph-games", module: "my_games.js", verb: "see your games" },
];

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const files = locate(Reflect.get(self, "randolphFiles"), script.src);
const address = (/** @type {string} */ name) => files[name].url;
const isFile = location.protocol === "file:";
const keeper = new Keeper();

/**
 * @param {string[] | undefined} games Those of its boards, or none for the live cells' worker.
 * @param {(news: News) => void} [onNews]
 */
function startWorker(games, onNews) {
  // A message would not reach the worker until this page has a moment between its layouts, but its name is there at once.
  const worker = new Worker(address("worker.js"), { type: "module", name: JSON.stringify({ files, games }) });
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => {
    if (data.fetched) keeper.note(data.fetched);
    onNews?.(data);
  };
  keeper.note(address("worker.js"));
  worker.postMessage({}, [port2]);
  return worker;
}

/** @type {(element: Element, text: string) => void} */
function addNote(element, text) {
  const note = document.createElement("p");
  note.className = "randolph-host-note";
  note.setAttribute("role", "note");
  note.textContent = text;
  element.after(note);
}

/** @type {(kind: (typeof KINDS)[number], element: Element, python?: Python) => Promise<boolean>} */
async function mount(kind, element, python) {
  try {
    const widget = await import(address(kind.module));
    const spec = element.getAttribute(kind.attribute) ?? "";
    // For a widget that learns only later which games it needs, if any.
    const connect = (/** @type {string[]} */ games) => {
      const own = new Python(() => startWorker(games));
      return { model: own.model(spec), close: () => own.close() };
    };
    await widget.default.render({ model: python?.model(spec), el: element, connect });
    return true;
  } catch (error) {
    element.querySelector(".rnd-progress-bar")?.remove();
    addNote(element, `This could not start (${/** @type {Error} */ (error).message}). Reload the page to try again.`);
    return false;
  }
}

/** @param {Element[]} elements */
async function mountCells(elements) {
  try {
    const cells = await import(address("cells.js"));
    cells.mount(elements, { address, notebook: script.dataset.notebook, startWorker: () => startWorker(undefined) });
  } catch (error) {
    const text = `This cell cannot be run (${/** @type {Error} */ (error).message}). Reload the page to try again.`;
    for (const element of elements) addNote(element, text);
  }
}

async function start() {
  const games = isFile ? undefined : script.dataset.games?.match(/\S+/g);
  const progress = new Progress();
  let onStarted = () => {};
  const started = new Promise((resolve) => {
    onStarted = () => resolve(undefined);
  });
  const hear = (/** @type {News} */ news) => {
    progress.hear(news);
    if (news.started) onStarted();
  };
  const python = games ? new Python(() => startWorker([...games], hear)) : undefined;

  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  }
  const found = KINDS.flatMap((kind) =>
    [...document.querySelectorAll(`[${kind.attribute}]`)].map((el) => ({ kind, el })),
  );
  if (isFile) {
    const how =
      "start the book with “randolph”, or serve its folder with any file server, such as “python -m http.server”";
    for (const { kind, el } of found) {
      addNote(el, `This page is open as a file, so this is only a picture. To ${kind.verb}, ${how}.`);
    }
    return;
  }
  const cells = [...document.querySelectorAll("[data-cell]")];
  if (cells.length) mountCells(cells);
  const posters = document.querySelectorAll("[data-randolph] > .rnd-poster");
  const mountAll = (/** @type {boolean} */ labs) =>
    Promise.all(
      found.filter(({ kind }) => labs === (kind.module === "lab.js")).map(({ kind, el }) => mount(kind, el, python)),
    );
  // Python answers in order, and a lab's form must not hold up a board that is waiting for its first frame.
  mountAll(false)
    .then((mounted) => (posters.length && mounted.every(Boolean) ? python?.settled : undefined))
    .then(() => mountAll(true));
  progress.showIn(posters);
  python?.settled.then(() => progress.remove());

  const manifest = document.querySelector("link[rel=manifest]");
  // The game comes first. A board asks Python something at once, and an exercise only when it is answered.
  const quiet = posters.length ? python?.settled : python && Promise.race([python.settled, started]);
  if (manifest instanceof HTMLLinkElement) keeper.start(new URL(".", manifest.href).href, quiet);
}

start();
