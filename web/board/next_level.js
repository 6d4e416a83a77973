// @ts-check
// When a game is won, and it is not the first against that level, offers the same table one level up.
import { button } from "#static/dom.js";
import { invitation, lacksResult, tallies, WINS_TO_MOVE_UP } from "../results.js";
import { keepSummary, savedGames } from "../storage/saved_games.js";

/** @import { Controller } from "./controller.js" */
/** @import { Notices } from "./notices.js" */
/** @import { TabGame } from "../storage/tab_game.js" */

/** @type {(controller: Controller, slug: string, level: string) => Promise<number>} */
async function winsAgainst(controller, slug, level) {
  const games = await savedGames(slug);
  for (const saved of games.filter(lacksResult)) {
    const message = { type: "summary", text: saved.record };
    const { summary } = await new Promise((resolve) => controller.ask(() => message, resolve));
    if (summary) saved.progress = await keepSummary(saved, summary);
  }
  return tallies(games).find((tally) => tally.level === level)?.won ?? 0;
}

/** @type {(controller: Controller, store: TabGame, notices: Notices) => void} */
export function offerNextLevel(controller, store, notices) {
  /** @type {HTMLElement | undefined} */
  let offer;
  controller.watch("record", () => offer?.isConnected && notices.clear());
  controller.watch("finished", async () => {
    const { record, progress, form } = controller;
    const { outcome, level = "", next } = progress?.result ?? {};
    if (outcome !== "won" || !next) return;
    await store.writing;
    // Where storage is blocked, the board has said so already.
    const wins = store.held.practice ? 0 : await winsAgainst(controller, store.slug, level).catch(() => 0);
    if (wins < WINS_TO_MOVE_UP || controller.record !== record) return;
    const setup = { variant: next.variant, seats: next.seats, options: form?.options };
    offer = button(invitation(next), () => controller.replaceGame({ type: "new", setup }), { class: "rnd-next-level" });
    notices.say(`That makes ${wins} wins against the ${level} bot.`, offer);
  });
}
