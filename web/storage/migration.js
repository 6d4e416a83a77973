// @ts-check
// Moves what the first release kept in localStorage into the database: two games a page, and note-pad marks.
import { addGames } from "./saved_games.js";

const RELEASED_GAME = /^randolph:.*:([^:]+):(game|previous)$/;
const RELEASED_PAD = /^randolph:pad:([^:]+):sheets$/;

/**
 * Damaged marks were shown as a clean sheet, and still are.
 * @param {string} slug
 * @param {string} text
 * @returns {[string, import("./saved_games.js").Marks][]}
 */
function releasedSheets(slug, text) {
  try {
    return [...new Map(JSON.parse(text))].map(([key, marks]) => [`${slug}:${key}`, marks]);
  } catch {
    return [];
  }
}

// Nothing leaves localStorage before the database has it.
export async function migrateStorage() {
  const stored = Object.entries(localStorage).filter(([key]) => RELEASED_GAME.test(key) || RELEASED_PAD.test(key));
  if (!stored.length) return;
  // Sorted, a page's present game comes before its previous one, which may be the same.
  stored.sort();
  const games = stored.flatMap(([from, record]) => {
    const game = RELEASED_GAME.exec(from)?.[1];
    return game ? [{ game, record, savedAt: null, from }] : [];
  });
  const sheets = stored.flatMap(([key, text]) => {
    const slug = RELEASED_PAD.exec(key)?.[1];
    return slug ? releasedSheets(slug, text) : [];
  });
  await addGames(games, sheets);
  for (const [key, text] of stored) if (localStorage.getItem(key) === text) localStorage.removeItem(key);
}
