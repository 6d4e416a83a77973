// @ts-check
// Opens a table from a board, and goes there.
import { recallList } from "#static/wordlists.js";
import { post } from "./posting.js";
import { keepToken } from "./tokens.js";

const MOST_LIST_PIECES = 4; // of 1 MB

/** The server, or a book that was built with --tables-url, sets this. */
const page = /** @type {Window & { randolphTables?: { server: string, page: string } }} */ (window);

export const HOW_TO_HOST = [
  "To play on several phones, one computer hosts the evening: install Randolph there, and run “randolph serve --lan”.",
  "Open a game at the address that it prints, and press “Play with friends”. The others then scan a code.",
];

export const canOpenTables = () => Boolean(page.randolphTables);

/**
 * Resolves to the table's address, or rejects with the reason why there is none.
 * @type {(request: { game: string, setup: object, pace: number }, title: string) => Promise<string>}
 */
export async function openTable(request, title) {
  if (!page.randolphTables) throw new Error(HOW_TO_HOST.join(" "));
  const { server, page: tablePage } = page.randolphTables;
  let reply = await post(server, "open", request);
  /** @type {(() => { data: string })[]} */
  const pieces = reply.missingList ? await recallList(reply.missingList) : [];
  if (pieces.length > MOST_LIST_PIECES) throw new Error(`A table’s word list may have ${MOST_LIST_PIECES} MB at most.`);
  if (pieces.length) reply = await post(server, "open", { ...request, words: pieces.map((piece) => piece().data) });
  if (reply.error) throw new Error(reply.error);
  keepToken(server, reply.table, { token: reply.token, title });
  // The token travels too, for a browser that lets no page store anything.
  const address = `${tablePage}?table=${reply.table}`;
  location.assign(`${address}#token=${reply.token}`);
  return address;
}
