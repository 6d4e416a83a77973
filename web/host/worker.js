// @ts-check
// Runs the package in Python. The worker's name says what to load. The first message brings a port for news of the
// start, and each later one is for one widget's channel.
import { Downloads } from "./downloads.js";
import { gameArchive, gameSources } from "./files.js";
import { startBare, startWhole } from "./interpreters.js";
import { SnapshotStore } from "./snapshot.js";

/** @typedef {{ channel: string, spec?: string, message: string, isFile?: boolean }} Request */
/**
 * @typedef {object} Host
 * @property {(channel: string, spec: string) => void} [start]
 * @property {(channel: string, message: string) => string} handle
 * @property {() => Promise<void>} fetchDecoder
 */

const HOST = "randolph_sim.play.host";
const NO_DECODER =
  "The file was not opened, because a part of the book could not be fetched. Check the connection, and choose it again.";

/** @type {(downloads: Downloads, snapshots: SnapshotStore, games: string[]) => Promise<Host>} */
async function forBoards(downloads, snapshots, games) {
  const { snapshot, ...python } = await startBare(downloads, snapshots, HOST, games.map(gameArchive));
  if (snapshot) setTimeout(snapshots.keep.bind(snapshots), 0, snapshot); // after the first frame
  return {
    start: (channel, spec) => python.call(HOST, "start", channel, spec),
    handle: (channel, message) => python.call(HOST, "handle", channel, message),
    fetchDecoder: unpackOnce(python, downloads, ["chardet.tar.xz", "codecs.tar.xz"]),
  };
}

/** @type {(downloads: Downloads) => Promise<Host>} */
async function forCells(downloads) {
  const parts = [startWhole(downloads), downloads.module("cell_worker.js"), downloads.bytes("cells.tar.xz")];
  const [python, cells, archive] = await Promise.all(parts);
  python.unpack(archive);
  const unpackGame = (/** @type {string} */ slug) => python.unpack(downloads.bytesNow(gameSources(slug)));
  return {
    ...cells.hostIn(python.pyodide, unpackGame),
    fetchDecoder: unpackOnce(python, downloads, ["chardet.tar.xz"]),
  };
}

/** @type {(python: import("./interpreters.js").Interpreter, downloads: Downloads, names: string[]) => () => Promise<void>} */
function unpackOnce(python, downloads, names) {
  let isDone = false;
  return async () => {
    if (!isDone) (await Promise.all(names.map((name) => downloads.bytes(name)))).forEach(python.unpack);
    isDone = true;
  };
}

/** The last line of a Python traceback is its cause. */
const cause = (/** @type {any} */ error) => `${error?.message ?? error}`.trim().split("\n").at(-1);

/** @type {Map<string, string | undefined>} */
const neverStarted = new Map();

/** @type {(host: Host, request: Request) => Promise<void>} */
async function answer(host, { channel, spec, message, isFile }) {
  try {
    if (isFile) await host.fetchDecoder();
  } catch {
    return postMessage({ channel, reply: JSON.stringify({ client: JSON.parse(message).client, error: NO_DECODER }) });
  }
  try {
    if (spec !== undefined) host.start?.(channel, spec);
    else if (neverStarted.has(channel)) postMessage({ channel, fatal: neverStarted.get(channel) });
    else postMessage({ channel, reply: host.handle(channel, message) });
  } catch (error) {
    if (spec !== undefined) neverStarted.set(channel, cause(error));
    postMessage({ channel, fatal: cause(error) });
  }
}

/** @param {{ files: import("./files.js").Files, games?: string[] }} wanted */
async function run({ files, games }) {
  /** @type {Request[]} */
  const waiting = [];
  /** @type {Promise<MessagePort>} */
  const news = new Promise((resolve) => {
    self.onmessage = ({ ports: [port] }) => {
      self.onmessage = ({ data }) => waiting.push(data);
      resolve(port);
    };
  });
  const downloads = new Downloads(files, (item) => news.then((port) => port.postMessage(item)));
  try {
    const host = await (games ? forBoards(downloads, new SnapshotStore(files), games) : forCells(downloads));
    (await news).postMessage({ started: true });
    self.onmessage = ({ data }) => answer(host, data);
    for (const request of waiting) answer(host, request);
  } catch (error) {
    postMessage({ fatal: `Python could not start: ${cause(error)}` });
  }
}

run(JSON.parse(self.name));
