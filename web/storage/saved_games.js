// @ts-check
// The games that this browser keeps.
import { inDatabase, resultOf } from "./database.js";

/** @typedef {"won" | "drawn" | "lost"} Outcome */
/** @typedef {{ level: string, variant: string, seats: string[] }} Table */
/** @typedef {{ outcome: Outcome, level: string, rank: number, next: Table | null }} Result See play/results.py. */
/**
 * What Python says of a game. `length` counts all moves and `moves` those of people, and
 * a `blank` game has nothing to show. Earlier releases kept no `result`.
 * @typedef {{ status: string, over: boolean, length: number, moves: number, blank: boolean,
 *   result?: Result | null }} Progress
 */
/**
 * A game from a file, or from the first release, has no progress until it is looked at. The first release kept no
 * dates, and `from` is the place where it kept the game. A `practice` game was begun from another's review. One from a
 * table has its `players`.
 * @typedef {{ id: string, game: string, record: string, savedAt: number | null, progress?: Progress, from?: string,
 *   practice?: boolean, players?: string }} SavedGame
 */
/** @typedef {Record<string, string>} Marks */

export const GAMES_CHANGED = "randolph-games";

// `crypto.randomUUID` does not exist on plain http.
export const newGameId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export function announceGames() {
  const channel = new BroadcastChannel(GAMES_CHANGED);
  channel.postMessage(null);
  channel.close();
}

/**
 * @param {IDBObjectStore} games
 * @param {string} [slug] With none, those of every game.
 * @returns {Promise<SavedGame[]>}
 */
export const gamesIn = (games, slug) => resultOf(games.index("game").getAll(slug));

/**
 * Newest first.
 * @param {string} [slug]
 */
export async function savedGames(slug) {
  const found = await inDatabase("readonly", ({ games }) => gamesIn(games, slug));
  return found.sort((one, other) => (other.savedAt ?? 0) - (one.savedAt ?? 0));
}

/**
 * @param {SavedGame} saved
 * @returns {number | undefined}
 */
function seedOf({ record }) {
  try {
    return JSON.parse(record).seed;
  } catch {
    return undefined;
  }
}

/**
 * Its note-pad marks go with it. They are kept by seed, so they stay while another game has the same one.
 * @param {SavedGame} saved
 */
export async function deleteGame(saved) {
  await inDatabase("readwrite", async ({ games, pictures, pads }) => {
    games.delete(saved.id);
    pictures.delete(saved.id);
    const seed = seedOf(saved);
    if ((await gamesIn(games, saved.game)).some((other) => seedOf(other) === seed)) return;
    const prefix = `${saved.game}:${seed}:`;
    pads.delete(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
  });
  announceGames();
}

/**
 * Adds the games and the sheets of marks that are not here yet, and resolves to the number of new games.
 * @param {Omit<SavedGame, "id">[]} arrivals
 * @param {[string, Marks][]} sheets
 */
export async function addGames(arrivals, sheets) {
  const added = await inDatabase("readwrite", async ({ games, pads }) => {
    const records = new Set((await gamesIn(games)).map(({ record }) => record));
    const marked = new Set(await resultOf(pads.getAllKeys()));
    const before = records.size;
    // A second try may have repeated its game move for move, and must not take that one's place.
    for (const arrival of arrivals.toSorted((one, other) => Number(one.practice ?? 0) - Number(other.practice ?? 0))) {
      if (!records.has(arrival.record)) games.add({ ...arrival, id: newGameId() });
      records.add(arrival.record);
    }
    for (const [key, marks] of sheets) if (!marked.has(key)) pads.put(marks, key);
    return records.size - before;
  });
  announceGames();
  return added;
}

/**
 * @param {string} id
 * @returns {Promise<{ record: string, picture: string } | undefined>} The record may be an earlier one of that game.
 */
export const savedPicture = (id) => inDatabase("readonly", ({ pictures }) => resultOf(pictures.get(id)));

/**
 * Keeps what Python has said of a game, unless that has gone on since. It can be said again, so it is no fault if
 * there is no room for it.
 * @param {SavedGame} game
 * @param {Progress & { picture: string }} summary
 * @returns {Promise<Progress>}
 */
export async function keepSummary({ id, record }, { picture, ...progress }) {
  await inDatabase("readwrite", async ({ games, pictures }) => {
    const saved = await resultOf(games.get(id));
    if (saved?.record !== record) return;
    games.put({ ...saved, progress });
    pictures.put({ record, picture }, id);
  }).catch(() => {});
  return progress;
}

/**
 * @param {string} key
 * @returns {Promise<Marks | undefined>}
 */
export const savedMarks = (key) => inDatabase("readonly", ({ pads }) => resultOf(pads.get(key)));

/**
 * @param {string} key
 * @param {Marks} marks
 */
export function saveMarks(key, marks) {
  return inDatabase("readwrite", ({ pads }) => {
    pads.put(marks, key);
    pads.transaction.commit(); // at once, in case the page is being left
  });
}
