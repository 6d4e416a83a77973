// @ts-check
// All the saved games and note-pad marks as one file, to keep or to take to another browser.

import { download } from "#static/files.js";
import { inDatabase, resultOf } from "./database.js";
import { addGames, gamesIn } from "./saved_games.js";

const GAMES_FILE_FORMAT = 1;
const MAX_GAMES_FILE_BYTES = 100_000_000;

export async function exportGames() {
  const content = await inDatabase("readonly", async ({ games, pads }) => {
    const shown = (await gamesIn(games)).filter(({ progress }) => !progress?.blank);
    const [keys, marks] = await Promise.all([resultOf(pads.getAllKeys()), resultOf(pads.getAll())]);
    return {
      my_games: GAMES_FILE_FORMAT,
      games: shown.map(({ game, savedAt, record, practice }) => ({
        game,
        date: savedAt && new Date(savedAt),
        record,
        ...(practice && { practice }),
      })),
      pads: Object.fromEntries(keys.map((key, index) => [key, marks[index]])),
    };
  });
  download("randolph-games.json", JSON.stringify(content, null, 1));
  return content.games.length;
}

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * A single game's record is taken too. Its moves are checked when it is shown.
 * @param {string} text
 * @returns {Parameters<typeof addGames>}
 */
function gamesInFile(text) {
  if (!text.trim()) throw new Error("The file is empty.");
  let content;
  try {
    content = JSON.parse(text);
  } catch {
    throw new Error("The file is damaged, or is no JSON file. Choose one made by “Export all” or by “Save”.");
  }
  if (typeof content?.game === "string" && Array.isArray(content.moves)) {
    return [[{ game: content.game, record: text, savedAt: Date.now() }], []];
  }
  if (content?.my_games === undefined) throw new Error("The file holds no saved games.");
  if (content.my_games !== GAMES_FILE_FORMAT) {
    throw new Error(`The file has format ${content.my_games}, and this release reads format ${GAMES_FILE_FORMAT}.`);
  }
  /** @type {{ games: any[], pads?: Record<string, import("./saved_games.js").Marks> }} */
  const { games, pads = {} } = content;
  if (!Array.isArray(games)) throw new Error("The file is damaged: it has no list of games.");
  if (!isObject(pads) || !Object.values(pads).every(isObject)) throw new Error("The file's note pads are damaged.");
  const faulty = games.findIndex((saved) => typeof saved?.game !== "string" || typeof saved.record !== "string");
  if (faulty >= 0) throw new Error(`The file is damaged: its game ${faulty + 1} has no name or no record.`);
  const dated = games.map(({ game, record, date, practice }) => ({
    game,
    record,
    savedAt: Date.parse(date) || null,
    practice: practice === true,
  }));
  return [dated, Object.entries(pads)];
}

/**
 * Takes all of a file or nothing, and changes no game that is here already.
 * @param {File} file
 */
export async function importGames(file) {
  if (file.size > MAX_GAMES_FILE_BYTES) {
    throw new Error(`The file is larger than ${MAX_GAMES_FILE_BYTES / 1e6} MB, so it was not opened.`);
  }
  /** @type {string} */
  const text = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new Error("The file could not be read."));
    reader.readAsText(file);
  });
  const [games, sheets] = gamesInFile(text);
  return { found: games.length, added: await addGames(games, sheets) };
}
