// @ts-check
// Opens the game, the lesson or the puzzle that the page's address holds or names.
import { savedGames } from "../storage/saved_games.js";

const LINK_MARK = "#game=";
const LESSON_MARK = /#(?:learn|puzzle=(\d+))$/;
const TABLE_MARK = /#(seats=.*)$/;
const SAVED_MARK = /#(resume|review)=(\w+)$/;

// Each board of a notebook has its own copy of this module, so the mark is on the window.
const page = /** @type {Window & { randolphLinkFollowed?: boolean }} */ (window);

/**
 * @param {import("./view.js").BoardView} view
 * @param {string} address
 */
async function follow(view, address) {
  const { controller, notices, slug } = view;
  const arrive = () => {
    page.randolphLinkFollowed = true;
    // From here on a reload continues the game, and does not go back to the link's position.
    history.replaceState(history.state, "", location.pathname + location.search);
  };
  if (address.includes(LINK_MARK)) return controller.replaceGame({ type: "load", text: address }, arrive);
  const [lesson, puzzle] = LESSON_MARK.exec(address) ?? [];
  if (lesson) return controller.switchGame(puzzle ? { type: "puzzle", number: puzzle } : { type: "lesson" }, arrive);
  const table = new URLSearchParams(TABLE_MARK.exec(address)?.[1]);
  if (table.has("seats")) {
    const setup = { seats: table.get("seats"), variant: table.get("variant") };
    return controller.replaceGame({ type: "new", setup }, arrive);
  }
  const [, purpose, id] = SAVED_MARK.exec(address) ?? [];
  if (!id) return;
  const saved = (await savedGames(slug).catch(() => [])).find((game) => game.id === id);
  if (saved) return view.openSaved(saved, purpose === "review", arrive);
  controller.request({ type: "sync" }, () => {
    arrive();
    notices.refuse("This browser does not have that game. To send a game to another one, use Link or Save.");
  });
}

/**
 * Follows the present address, and every later one.
 * @param {import("./view.js").BoardView} view
 * @param {boolean} inNotebook
 * @param {AbortSignal} signal
 */
export function followLinks(view, inNotebook, signal) {
  // JupyterLab rewrites its address before a widget is shown, so there the link is the address that was loaded.
  const [loaded] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const rewritten = inNotebook && loaded?.type === "navigate" && !page.randolphLinkFollowed;
  follow(view, rewritten ? loaded.name : location.href);
  window.addEventListener("hashchange", () => follow(view, location.href), { signal });
}
