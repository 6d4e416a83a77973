// @ts-check
// Adds up saved games by the level of their bots, and says which level is next. It uses no DOM.

/** @import { Outcome, SavedGame, Table } from "./storage/saved_games.js" */
/** @typedef {Record<Outcome, number> & { level: string, rank: number, next: Table | null }} Tally */

export const WINS_TO_MOVE_UP = 2;

/**
 * Python has not looked at it, or did so before there were results.
 * @param {SavedGame} saved
 */
export const lacksResult = ({ progress }) => !progress || (progress.over && progress.result === undefined);

/**
 * From the weakest level up. A level's `next` is that of its latest game.
 * @param {SavedGame[]} games Of one title, newest first.
 */
export function tallies(games) {
  /** @type {Map<string, Tally>} */
  const byLevel = new Map();
  const counted = new Set();
  for (const { record, practice, progress } of games) {
    if (practice || !progress?.result || counted.has(record)) continue;
    counted.add(record);
    const { outcome, ...against } = progress.result;
    const tally = byLevel.get(against.level) ?? { ...against, won: 0, drawn: 0, lost: 0 };
    tally[outcome] += 1;
    byLevel.set(against.level, tally);
  }
  return [...byLevel.values()].sort((one, other) => one.rank - other.rank);
}

/**
 * The table above the highest level that has been beaten often enough, if there is one.
 * @param {Tally[]} levels
 */
export const nextTable = (levels) => levels.findLast(({ won }) => won >= WINS_TO_MOVE_UP)?.next ?? undefined;

/** @param {Table} table */
export const invitation = ({ level }) => `Play the ${level} bot`;

/**
 * What follows a chapter's address in a link that starts a game at that table.
 * @param {Table} table
 */
export const linkTo = ({ seats, variant }) =>
  `#seats=${seats.map(encodeURIComponent)}&variant=${encodeURIComponent(variant)}`;
