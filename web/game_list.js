// @ts-check
// The list of saved games, on the page My games and under a board's Load.

import { button, html, reconcile, setText, svg } from "#static/dom.js";
import { occupantName } from "#static/setup.js";
import { lacksResult } from "./results.js";
import { storageFault } from "./storage/database.js";
import { exportGames, importGames } from "./storage/games_file.js";
import { migrateStorage } from "./storage/migration.js";
import { deleteGame, GAMES_CHANGED, keepSummary, savedGames, savedPicture } from "./storage/saved_games.js";

/** @typedef {import("./storage/saved_games.js").SavedGame} SavedGame */
/** @typedef {{ record: string, picture?: string, problem?: string, damaged?: boolean }} Look */
/**
 * @typedef {object} ListHost
 * @property {string} [slug] The one game to list.
 * @property {(saved: SavedGame) => string} title
 * @property {(saved: SavedGame, label: string) => HTMLElement} opener
 * @property {(record: string, waiting: SavedGame[]) => Promise<any>} summarise Resolves to Python's reply,
 *   which is empty where the page does not have the game.
 * @property {{ node: HTMLElement, show(games: SavedGame[]): void }} [results] Stands above the list.
 * @property {() => void} [onDrawn] Called when no picture is missing any more.
 */

const NOT_PERSISTED = "A browser may clear its storage when it needs room, or after a long absence. Export to be safe.";

const countOfGames = (/** @type {number} */ count) => `${count} ${count === 1 ? "game" : "games"}`;

/** @param {SavedGame} saved */
function whenAndWho({ savedAt, record, progress, practice, players }) {
  const when = savedAt
    ? new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })
    : "From an earlier visit";
  if (!progress) return when; // Python has not checked the record
  /** @type {string[]} */
  const seats = JSON.parse(record).seats;
  const alone = seats.filter((who) => who === "human").length === 1;
  const who = players ?? seats.map((seat) => (alone && seat === "human" ? "You" : occupantName(seat))).join(", ");
  return `${when} · ${progress.length} ${progress.length === 1 ? "move" : "moves"} · ${who}${practice ? " · Practice" : ""}`;
}

export class GameList {
  /** @param {ListHost} host */
  constructor(host) {
    this.host = host;
    /** @type {SavedGame[]} */
    this.games = [];
    /** @type {Map<string, Look>} */
    this.looks = new Map();
    /** @type {Map<string, string>} By id, the record that Python was last asked about. */
    this.asked = new Map();
    /** @type {Promise<void> | undefined} */
    this.drawing = undefined;
    this.list = html("ul", { "aria-label": "Saved games" });
    this.empty = html("p", { hidden: true }, "No games yet. A game is kept here from your first move.");
    this.message = html("p", { class: "rnd-saved-message", role: "status", tabindex: -1 });
    this.advice = html("p", { class: "rnd-saved-advice" });
    const file = html("input", { name: "games", type: "file", hidden: true, onchange: () => this.importFrom(file) });
    const exportAll = () => this.attempt(async () => `${countOfGames(await exportGames())} exported.`);
    this.tools = html(
      "div",
      { class: "rnd-row" },
      button("Export all", exportAll),
      button("Import", () => file.click()),
      file,
    );
    const parts = [this.tools, this.message, host.results?.node, this.empty, this.list, this.advice];
    this.node = html("section", { class: "rnd-saved" }, ...parts);
    this.changes = new BroadcastChannel(GAMES_CHANGED);
    this.changes.onmessage = () => this.refresh();
    this.listed = this.attempt(migrateStorage).then(() => this.refresh());
  }

  close() {
    this.closed = true;
    this.changes.close();
  }

  /** @param {() => Promise<string | void>} work Resolves to what to say. */
  async attempt(work) {
    try {
      const done = await work();
      if (done) this.say(done);
    } catch (error) {
      const refusal = error instanceof Error && error.name === "Error";
      this.say(refusal ? error.message : `${storageFault(error)}, so games cannot be kept here.`, true);
    }
  }

  /** @param {string} text */
  say(text, isError = false) {
    setText(this.message, text);
    this.message.classList.toggle("rnd-error", isError);
  }

  /** @param {HTMLInputElement} input */
  importFrom(input) {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    this.attempt(async () => {
      const { found, added } = await importGames(file);
      return `${countOfGames(added)} imported.${found > added ? ` Already here: ${found - added}.` : ""}`;
    });
  }

  refresh() {
    return this.attempt(async () => {
      this.games = await savedGames(this.host.slug);
      this.render();
      this.drawing ??= this.attempt(() => this.drawPictures()).finally(() => {
        this.drawing = undefined;
      });
      const persisted = await navigator.storage?.persisted?.();
      setText(this.advice, persisted || !this.games.length ? "" : NOT_PERSISTED);
    });
  }

  /** @returns {Promise<void>} */
  async drawPictures() {
    const isMissing = (/** @type {SavedGame} */ saved) =>
      this.looks.get(saved.id)?.record !== saved.record ||
      (lacksResult(saved) && this.asked.get(saved.id) !== saved.record);
    const missing = () => this.games.filter(isMissing);
    for (const { id } of missing()) {
      const look = await savedPicture(id);
      if (look) this.looks.set(id, look);
    }
    this.render();
    for (let waiting = missing(); waiting.length && !this.closed; waiting = missing()) {
      await this.summarise(waiting);
      this.render();
    }
    this.host.onDrawn?.();
  }

  /** @param {SavedGame[]} waiting */
  async summarise(waiting) {
    const [{ id, record }] = waiting;
    const { summary, error, missingList } = await this.host.summarise(record, waiting);
    this.asked.set(id, record);
    // A game that only lacks its word list is sound: the board asks for the list.
    if (!summary)
      return void this.looks.set(id, {
        ...this.looks.get(id),
        record,
        problem: error,
        damaged: Boolean(error) && !missingList,
      });
    this.looks.set(id, { record, picture: summary.picture });
    const progress = await keepSummary(waiting[0], summary);
    for (const saved of this.games) if (saved.record === record) saved.progress = progress;
  }

  render() {
    const shown = this.games.filter(({ progress }) => !progress?.blank);
    this.empty.hidden = shown.length > 0;
    this.host.results?.show(shown);
    const create = (/** @type {SavedGame} */ { id }) => {
      const words = html("div", {}, html("b"), html("p"), html("p", { class: "rnd-saved-when" }));
      const picture = svg("svg", { role: "img", "aria-label": "The position" });
      return html("li", { "data-saved-game": id }, picture, words, html("div", { class: "rnd-row" }));
    };
    reconcile(this.list, shown, create, this.showGame.bind(this));
  }

  /**
   * @param {HTMLElement & { shown?: Look, offers?: string }} item
   * @param {SavedGame} saved
   */
  showGame(item, saved) {
    const [picture, words, actions] = item.children;
    const [title, status, when] = words.children;
    const look = this.looks.get(saved.id);
    // As an image, a picture can run nothing and fetch nothing.
    if (look?.picture && look !== item.shown) {
      const href = `data:image/svg+xml,${encodeURIComponent(look.picture)}`;
      picture.replaceChildren(svg("image", { href, width: "100%", height: "100%" }));
    }
    item.shown = look;
    setText(title, this.host.title(saved));
    setText(status, look?.problem ?? saved.progress?.status ?? (look ? "" : "…"));
    setText(when, whenAndWho(saved));
    const label = look?.damaged ? "" : saved.progress?.over ? "Review" : "Resume";
    if (item.offers !== label) this.offer(actions, saved, label);
    item.offers = label;
  }

  /**
   * @param {Element} actions
   * @param {SavedGame} saved
   * @param {string} label Empty for a game that cannot be opened.
   */
  offer(actions, saved, label) {
    const ask = button("Delete", () => {
      actions.replaceChildren(html("p", {}, "Delete this game for good?"), remove, keep);
      keep.focus();
    });
    const offers = [label && this.host.opener(saved, label), ask].filter(Boolean);
    const keep = button("Keep it", () => {
      actions.replaceChildren(...offers);
      ask.focus();
    });
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && keep.click();
    keep.addEventListener("keydown", onkeydown);
    const remove = button("Yes, delete", () => {
      this.message.focus({ preventScroll: true });
      this.attempt(() => deleteGame(saved).then(() => "The game is deleted."));
    });
    remove.addEventListener("keydown", onkeydown);
    actions.replaceChildren(...offers);
  }
}
