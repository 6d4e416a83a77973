// Brings a static page's boards and labs to life: mounts each widget, and relays its messages to Python in a worker.
// A classic script, because a page opened as a file can load no module, and must still say how to play.
(() => {
  "use strict";
  const script = document.currentScript;
  const address = (name) => new URL(`${name}?v=${script.dataset.version}`, script.src).href;
  const KINDS = [
    { attribute: "data-randolph", module: "board.js", verb: "play" },
    { attribute: "data-randolph-lab", module: "lab.js", verb: "run it" },
    { attribute: "data-randolph-exercise", module: "exercise.js", verb: "check an answer" },
    { attribute: "data-randolph-games", module: "my_games.js", verb: "see your games" },
  ];

  const parsed = new Promise((resolve) => {
    if (document.readyState === "loading") document.addEventListener("readystatechange", resolve, { once: true });
    else resolve();
  });

  function addNote(element, text) {
    const note = document.createElement("p");
    note.className = "randolph-host-note";
    note.setAttribute("role", "note");
    note.textContent = text;
    element.after(note);
  }

  /** The page's one Python. Messages sent before it is ready wait in the worker's queue. */
  class Python {
    listeners = new Map();
    failure = null;

    constructor(games) {
      try {
        this.worker = new Worker(address("worker.js"), { type: "module" });
      } catch (error) {
        this.fail(`This browser cannot start Python: ${error.message}`);
        return;
      }
      this.worker.onerror = (event) => {
        event.preventDefault();
        this.fail(`Python could not start: ${event.message || "its worker did not load"}`);
      };
      this.worker.onmessage = ({ data }) => {
        if (data.channel === undefined) this.fail(data.fatal);
        else this.deliver(data.channel, data.fatal === undefined ? JSON.parse(data.reply) : { fatal: data.fatal });
      };
      this.worker.postMessage({
        pyodide: new URL(`${script.dataset.pyodide}/`, script.src).href,
        archives: ["core.zip", ...games.map((slug) => `games/${slug}.zip`)].map(address),
        decoder: address("chardet.zip"),
      });
    }

    deliver(channel, message) {
      for (const listener of [...this.listeners.get(channel)]) listener(message, []);
    }

    fail(cause) {
      this.failure = cause;
      for (const channel of this.listeners.keys()) this.deliver(channel, { fatal: cause });
    }

    /** A stand-in for the model that anywidget would give a widget. */
    model(spec) {
      const channel = String(this.listeners.size);
      const listeners = new Set();
      const values = { spec: JSON.parse(spec), host: "static" };
      this.listeners.set(channel, listeners);
      this.worker?.postMessage({ channel, spec });
      return {
        get: (name) => values[name],
        on: (event, listener) => {
          if (event === "msg:custom") listeners.add(listener);
        },
        off: (event, listener) => {
          if (event && event !== "msg:custom") return;
          if (listener) listeners.delete(listener);
          else listeners.clear();
        },
        send: (message) => {
          if (this.failure) setTimeout(() => this.deliver(channel, { fatal: this.failure }));
          else this.worker.postMessage({ channel, message: JSON.stringify(message), isFile: ["file", "list"].includes(message.type) });
        },
      };
    }
  }

  async function mount(kind, element, python) {
    try {
      const widget = await import(address(kind.module));
      const spec = element.getAttribute(kind.attribute);
      // For a widget that learns only later which games it needs, if any.
      const connect = (games) => {
        const own = new Python(games);
        return { model: own.model(spec), close: () => own.worker?.terminate() };
      };
      await widget.default.render({ model: python?.model(spec), el: element, connect });
    } catch (error) {
      addNote(element, `This could not start (${error.message}). Reload the page to try again.`);
    }
  }

  async function mountCells(elements) {
    const { notebook, pyodide } = script.dataset;
    try {
      const cells = await import(address("cells.js"));
      cells.mount(elements, { address, notebook, pyodide: new URL(`${pyodide}/`, script.src).href });
    } catch (error) {
      for (const element of elements) addNote(element, `This cell cannot be run (${error.message}). Reload the page to try again.`);
    }
  }

  const isFile = location.protocol === "file:";
  const python = isFile || !script.dataset.games ? null : new Python(script.dataset.games.split(" "));
  parsed.then(() => {
    const cells = [...document.querySelectorAll("[data-cell]")];
    if (cells.length && !isFile) mountCells(cells);
    const found = KINDS.flatMap((kind) => [...document.querySelectorAll(`[${kind.attribute}]`)].map((el) => [kind, el]));
    for (const [kind, element] of found) {
      if (!isFile) mount(kind, element, python);
      else {
        addNote(
          element,
          `This page is open as a file, so this is only a picture. To ${kind.verb}, start the book with “randolph”, ` +
            "or serve its folder with any file server, such as “python -m http.server”.",
        );
      }
    }
  });
})();
