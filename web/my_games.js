// @ts-check
// The page My games. Python is started only to draw the pictures that the browser has not kept.
import { Channel } from "#static/channel.js";
import { html } from "#static/dom.js";
import { GameList } from "./game_list.js";
import { PressGuard } from "./press_guard.js";

/** @typedef {import("./storage/saved_games.js").SavedGame} SavedGame */
/** @typedef {(games: string[]) => { model: unknown, close: () => void }} Connect */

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
  render({ el, connect }) {
    /** @type {Map<string, { title: string, page: string }>} */
    const known = new Map(Object.entries(JSON.parse(el.dataset.randolphGames ?? "").games));
    const painter = new Painter(connect);
    const list = new GameList({
      title: ({ game }) => known.get(game)?.title ?? game,
      opener({ id, game, progress }, label) {
        const href = `${known.get(game)?.page}#${progress?.over ? "review" : "resume"}=${id}`;
        return known.has(game) ? html("a", { class: "rnd-link rnd-primary", href }, label) : null;
      },
      async summarise(record, waiting) {
        const games = [...new Set(waiting.map(({ game }) => game))];
        if (!known.has(games[0])) return { error: "It is not in this book. Open it under Load, where you played it." };
        return painter.summarise(
          record,
          games.filter((game) => known.has(game)),
        );
      },
      onDrawn: () => painter.rest(),
    });
    el.replaceChildren(list.node);
    new PressGuard(el);
    // Back may bring the page out of the browser's cache, as it was before a game was played.
    addEventListener("pageshow", ({ persisted }) => persisted && list.refresh());
  },
};
