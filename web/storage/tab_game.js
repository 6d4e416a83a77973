// @ts-check
// The game on one board. It is written over a saved game only if it grew out of that one, so no tab undoes another's.
import { inDatabase, resultOf, storageFault } from "./database.js";
import { Memory } from "./memory.js";
import { migrateStorage } from "./migration.js";
import { announceGames, gamesIn, newGameId, savedGames } from "./saved_games.js";

/** @typedef {import("./saved_games.js").Progress} Progress */
/** @typedef {import("./saved_games.js").SavedGame} SavedGame */
/**
 * `known` holds the records that this board last read or wrote, and `moves` how often people had moved by then.
 * A bare record does not say whether it is `practice`: that is known once it has been looked for among the saved games.
 * @typedef {{ id?: string, record?: string, known: string[], moves?: number, practice?: boolean }} Held
 */

export class TabGame {
  /**
   * @param {string} slug
   * @param {boolean} resumes Whether the page has to bring its game back itself, having no kernel that keeps it.
   * @param {(problem: string) => void} onProblem Gets "" when all is well again.
   */
  constructor(slug, resumes, onProblem) {
    this.slug = slug;
    this.resumes = resumes;
    this.onProblem = onProblem;
    this.place = `randolph:${location.pathname}:${slug}`;
    this.tab = new Memory(resumes ? this.place : null, "sessionStorage");
    /** @type {Held} */
    this.held = { known: [] };
    this.writing = Promise.resolve();
    /** @type {Promise<boolean> | undefined} */
    this.persisting = undefined;
  }

  /** The record to open with: this tab's own game or, in a new tab, the latest. */
  async resume() {
    /** @type {Held | null} */
    const own = JSON.parse(this.tab.get("tab") ?? "null");
    const released = new Memory(this.place).get("game") || undefined;
    const migrated = await migrateStorage().then(
      () => true,
      () => false,
    );
    if (!this.resumes) return undefined;
    const saved = await savedGames(this.slug).catch(() => null);
    if (own && (own.id || !(released && migrated))) {
      const deleted = own.id && saved?.every(({ id }) => id !== own.id);
      if (!deleted) this.held = own;
      return this.held.record;
    }
    const latest = saved?.find(({ savedAt, from }) => savedAt || from === `${this.place}:game`);
    this.begin(released ?? latest?.record, released ? undefined : latest?.practice);
    return this.held.record;
  }

  /**
   * Another game comes on to the board.
   * @param {string} [record] What it is opened from.
   * @param {boolean} [practice]
   */
  begin(record, practice) {
    this.held = { record, known: record ? [record] : [], practice };
  }

  /**
   * @param {string} record
   * @param {Progress} progress
   * @param {string} [picture]
   */
  keep(record, progress, picture) {
    const { held } = this;
    held.record = record;
    this.note();
    const write = async () => {
      const id = await inDatabase("readwrite", ({ games }) => this.write(games, held, record, progress));
      if (!id) return;
      Object.assign(held, { id, known: [record], moves: progress.moves });
      this.note();
      this.onProblem("");
      // It can be drawn again, so it is no fault if there is no room for it.
      if (picture)
        await inDatabase("readwrite", ({ pictures }) => pictures.put({ record, picture }, id)).catch(() => {});
      announceGames();
      this.persisting ??= navigator.storage?.persist?.();
    };
    this.writing = this.writing.then(write).catch((error) => {
      if (progress.moves) this.onProblem(`${storageFault(error)}, so this game is not being kept. Save it as a file.`);
    });
  }

  note() {
    this.tab.set("tab", JSON.stringify(this.held));
  }

  /**
   * Resolves to the id that the game is kept under, if it is.
   * @param {IDBObjectStore} games
   * @param {Held} held
   * @param {string} record
   * @param {Progress} progress
   */
  async write(games, held, record, progress) {
    const sameKind = (/** @type {SavedGame} */ { practice = false }) => practice === (held.practice ?? practice);
    const ours = (/** @type {SavedGame | undefined} */ saved) =>
      saved && [record, ...held.known].includes(saved.record) && sameKind(saved);
    /** @type {SavedGame | undefined} */
    const last = held.id && (await resultOf(games.get(held.id)));
    const saved = ours(last) ? last : (await gamesIn(games, this.slug)).find(ours);
    // A board that is only looked at makes no new game, however its bots play on.
    if (!saved && (!progress.moves || progress.moves === held.moves)) return undefined;
    held.practice ??= Boolean(saved?.practice);
    const savedAt = saved?.record === record ? saved.savedAt : Date.now();
    const id = saved?.id ?? newGameId();
    games.put({ ...saved, id, game: this.slug, record, savedAt, progress, practice: held.practice });
    // A reload may come before the write is confirmed, and must know the game either way.
    held.known = saved ? [saved.record, record] : [record];
    this.note();
    return id;
  }
}
