// Runs the package under Pyodide. The first message says what to load; each later one is for one widget's channel.

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${new URL(address).pathname} is missing (${response.status})`);
  return response.arrayBuffer();
}

// Pyodide only logs a failure to fetch its own files, and then never settles.
function loggedFailure() {
  return new Promise((_, reject) => {
    const warn = console.warn;
    console.warn = (...parts) => {
      warn(...parts);
      if (/instantiation failed/.test(parts[0])) reject(new Error("Pyodide's WebAssembly did not load"));
    };
  });
}

async function boot({ pyodide: indexURL, archives, decoder, cells }) {
  const started = import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL }));
  const [pyodide, forCells, ...zips] = await Promise.all([Promise.race([started, loggedFailure()]), cells && import(cells.module), ...archives.map(download)]);
  for (const zip of zips) pyodide.unpackArchive(zip, "zip");
  const host = forCells ? forCells.hostIn(pyodide, cells.games) : pyodide.pyimport("randolph_sim.play.host");
  let hasDecoder = false;
  const fetchDecoder = async () => {
    if (!hasDecoder) pyodide.unpackArchive(await download(decoder), "zip");
    hasDecoder = true;
  };
  return { start: host.start, handle: host.handle, fetchDecoder };
}

// The last line of a Python traceback is its cause.
const cause = (error) => String(error?.message ?? error).trim().split("\n").at(-1);

const neverStarted = new Map();

async function answer(host, { channel, spec, message, isFile }) {
  try {
    if (isFile) await host.fetchDecoder();
  } catch {
    const error = "The file was not opened, because a part of the book could not be fetched. Check the connection, and choose it again.";
    return postMessage({ channel, reply: JSON.stringify({ client: JSON.parse(message).client, error }) });
  }
  try {
    if (spec !== undefined) host.start(channel, spec);
    else if (neverStarted.has(channel)) postMessage({ channel, fatal: neverStarted.get(channel) });
    else postMessage({ channel, reply: host.handle(channel, message) });
  } catch (error) {
    if (spec !== undefined) neverStarted.set(channel, cause(error));
    postMessage({ channel, fatal: cause(error) });
  }
}

onmessage = async ({ data: sources }) => {
  const waiting = [];
  onmessage = ({ data }) => waiting.push(data);
  try {
    const host = await boot(sources);
    onmessage = ({ data }) => answer(host, data);
    for (const data of waiting) answer(host, data);
  } catch (error) {
    postMessage({ fatal: `Python could not start: ${cause(error)}` });
  }
};
