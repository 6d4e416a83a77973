// @ts-check
// The page My games. Python is started only for the pictures and the results that the browser has not kept.
import { Channel } from "#static/channel.js";
import { html } from "#static/dom.js";
import { GameList } from "./game_list.js";
import { PressGuard } from "./press_guard.js";
import { ResultsList } from "./results_list.js";

/** @typedef {import("./storage/saved_games.js").SavedGame} SavedGame */
/** @typedef {(games: string[]) => { model: unknown, close: () => void }} Connect */

/** @typedef {Record<string, { title: string, page: string }>} Pages By slug. */

const ELSEWHERE =
  "This book does not have the game. If it is your own, start the book with “randolph serve --game FILE”, " +
  "or use Load on its board in your notebook.";

/**
 * The designer's own games, where `randolph serve` has them. Its script has run by the time the page is loaded.
 * @returns {Promise<Pages>}
 */
async function servedGames() {
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  const page = /** @type {Window & { randolphOwnGames?: () => Promise<Pages> }} */ (window);
  return (await page.randolphOwnGames?.().catch(() => undefined)) ?? {};
}

class Painter {
  /** @param {Connect} connect */
  constructor(connect) {
    this.connect = connect;
    /** @type {string[]} */
    this.games = [];
  }

  /**
   * @param {string} record
   * @param {string[]} games The record's own, and then those that will be needed next.
   */
  summarise(record, games) {
    if (!this.games.includes(games[0])) {
      this.rest();
      this.games = games;
      this.python = this.connect(games);
      this.channel = new Channel(this.python.model, (/** @type {string} */ cause) => this.fail?.(cause));
    }
    return new Promise((resolve, reject) => {
      this.fail = (/** @type {string} */ cause) => {
        this.rest();
        reject(new Error(`The pictures cannot be drawn. ${cause}`));
      };
      this.channel?.ask(() => ({ type: "summary", text: record }), resolve);
    });
  }

  rest() {
    this.channel?.close();
    this.python?.close();
    this.games = [];
  }
}

export default {
  /** @param {{ el: HTMLElement, connect: Connect }} host */
  async render({ el, connect }) {
    /** @type {Pages} */
    const inBook = JSON.parse(el.dataset.randolphGames ?? "").games;
    const known = new Map(Object.entries({ ...inBook, ...(await servedGames()) }));
    const painter = new Painter(connect);
    const list = new GameList({
      title: ({ game }) => known.get(game)?.title ?? game,
      opener({ id, game, progress }, label) {
        const href = `${known.get(game)?.page}#${progress?.over ? "review" : "resume"}=${id}`;
        return known.has(game) ? html("a", { class: "rnd-link rnd-primary", href }, label) : html("p", {}, ELSEWHERE);
      },
      async summarise(record, waiting) {
        const games = [...new Set(waiting.map(({ game }) => game))];
        const drawable = games.filter((game) => Object.hasOwn(inBook, game));
        return drawable[0] === games[0] ? painter.summarise(record, drawable) : {};
      },
      results: new ResultsList(known),
      onDrawn: () => painter.rest(),
    });
    el.replaceChildren(list.node);
    new PressGuard(el);
    // Back may bring the page out of the browser's cache, as it was before a game was played.
    addEventListener("pageshow", ({ persisted }) => persisted && list.refresh());
  },
};
