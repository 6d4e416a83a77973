// @ts-check
// The top of the front page: the last unfinished game, and the puzzle of the day. The strip that holds them has a
// fixed height, so the page stays still while the browser's database is read.
import { html, reconcile } from "#static/dom.js";
import { puzzleOn, wasSolved } from "./daily_puzzle.js";
import { GAMES_CHANGED, savedGames, savedPicture } from "./storage/saved_games.js";

/**
 * @typedef {object} Spec
 * @property {Record<string, { title: string, page: string }>} games
 * @property {{ game: string, number: number, task: string }[]} puzzles In the order of their days.
 * @property {string} pictures The folder of the puzzles' pictures.
 */
/** @typedef {{ id: string, game: string, mark: string, picture?: string, label: string, text: string, state?: string }} Card */

const PATIENCE_MS = 1000; // with the database, before the puzzle is shown alone

const root = /** @type {HTMLElement} */ (document.querySelector("[data-today]"));
/** @type {Spec} */
const { games, puzzles, pictures } = JSON.parse(root.dataset.today ?? "");

// As an image, a picture can run nothing and fetch nothing.
const asImage = (/** @type {string} */ svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/**
 * The game's cover on the shelf below, where its own picture cannot be had.
 * @param {string} page
 */
function coverOf(page) {
  const cover = document.querySelector(`.ra-board[href^="${page}"] svg`);
  return cover ? asImage(new XMLSerializer().serializeToString(cover)) : "";
}

/** @returns {Promise<Card | undefined>} */
async function lastGame() {
  const saved = (await savedGames()).find(
    ({ game, progress }) => Object.hasOwn(games, game) && progress && !progress.over && !progress.blank,
  );
  if (!saved?.progress) return undefined;
  const { id, game, progress } = saved;
  const look = await savedPicture(id);
  const picture = look && asImage(look.picture);
  return { id: "resume", game, mark: `#resume=${id}`, picture, label: "Resume your game", text: progress.status };
}

/** @returns {Card | undefined} */
function dailyPuzzle() {
  const now = new Date();
  const puzzle = puzzleOn(puzzles, now);
  if (!puzzle) return undefined;
  const { game, number, task } = puzzle;
  const solved = wasSolved(game, number, now);
  return {
    id: "puzzle",
    game,
    mark: `#puzzle=${number}`,
    picture: `${pictures}/${game}-${number}.svg`,
    label: "Puzzle of the day",
    text: solved ? "Solved! There is another tomorrow." : task,
    state: solved ? "solved" : "open",
  };
}

/** @type {(link: HTMLAnchorElement & { shown?: string }, card: Card) => void} */
function showCard(link, card) {
  if (link.shown === JSON.stringify(card)) return;
  link.shown = JSON.stringify(card);
  const { title, page } = games[card.game];
  const image = html("img", { src: card.picture ?? coverOf(page), alt: "" });
  image.addEventListener("error", () => image.setAttribute("src", coverOf(page)), { once: true });
  const words = [html("small", {}, card.label), " ", html("b", {}, title), " ", html("span", {}, card.text)];
  link.replaceChildren(image, html("span", {}, ...words));
  link.href = page + card.mark;
  if (card.state) link.dataset.state = card.state;
}

/** @param {Card} [resume] */
function show(resume) {
  const create = (/** @type {Card} */ { id }) => html("a", { "data-card": id });
  reconcile(root, [resume, dailyPuzzle()].filter(Boolean), create, showCard);
}

const waiting = setTimeout(show, PATIENCE_MS);

async function refresh() {
  // A browser that blocks storage has no game to resume.
  show(await lastGame().catch(() => undefined));
  clearTimeout(waiting);
}

refresh();
new BroadcastChannel(GAMES_CHANGED).onmessage = refresh;
addEventListener("storage", refresh);
// Back brings the page out of the browser's cache, and a tab may be left open overnight.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
