// @ts-check
// A request to the tables' server that needs no seat.

const PATIENCE_MS = 60_000;
const NO_ANSWER = "The tables’ server does not answer. Check that it is running, and that you are on its network.";

/** @type {(server: string, path: string, request: object) => Promise<import("../board/types.js").Reply>} */
export function post(server, path, request) {
  const options = { method: "POST", body: JSON.stringify(request), signal: AbortSignal.timeout(PATIENCE_MS) };
  return fetch(new URL(path, server), options)
    .then((response) => response.json())
    .catch(() => ({ error: NO_ANSWER }));
}
