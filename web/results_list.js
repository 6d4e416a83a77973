// @ts-check
// The results on the page My games: a card for each title, with a row for each level of bot.
import { html, reconcile, table } from "#static/dom.js";
import { occupantName } from "#static/setup.js";
import { invitation, linkTo, nextTable, tallies } from "./results.js";

/** @import { Tally } from "./results.js" */
/** @import { SavedGame } from "./storage/saved_games.js" */
/** @typedef {{ id: string, levels: Tally[] }} Card */

const COUNTING =
  "These are the finished games below that you played alone against bots. A table of several bots counts against " +
  "your strongest rival, and a win that you share with a rival is a draw. Lessons, puzzles and practice from a review do not count. " +
  "Two wins bring an offer of the next level.";

export class ResultsList {
  #cards = html("ul", { "aria-label": "Results" });
  node = html(
    "div",
    { class: "rnd-results", hidden: true },
    html("h2", {}, "Results"),
    this.#cards,
    html("p", { class: "rnd-saved-advice" }, COUNTING),
    html("h2", {}, "Games"),
  );
  #pages;

  /** @param {Map<string, { title: string, page: string }>} pages By slug. */
  constructor(pages) {
    this.#pages = pages;
  }

  /** @param {SavedGame[]} games Newest first. */
  show(games) {
    const slugs = [...new Set(games.map(({ game }) => game))];
    const cards = slugs
      .map((id) => ({ id, levels: tallies(games.filter(({ game }) => game === id)) }))
      .filter(({ levels }) => levels.length);
    this.node.hidden = !cards.length;
    const create = (/** @type {Card} */ { id }) => html("li", { "data-results": id });
    reconcile(this.#cards, cards, create, this.#showCard.bind(this));
  }

  /** @type {(node: HTMLElement & { shown?: string }, card: Card) => void} */
  #showCard(node, { id, levels }) {
    if (node.shown === JSON.stringify(levels)) return;
    node.shown = JSON.stringify(levels);
    const { title = id, page } = this.#pages.get(id) ?? {};
    const rows = levels.map(({ level, won, drawn, lost }) => [occupantName(level), won, drawn, lost]);
    node.replaceChildren(table([[title, "Won", "Drawn", "Lost"], ...rows]));
    const next = nextTable(levels);
    if (next && page)
      node.append(html("a", { class: "rnd-link rnd-primary", href: page + linkTo(next) }, invitation(next)));
  }
}
