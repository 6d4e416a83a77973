// @ts-check
// The puzzle of the day, by the reader's own calendar, and whether it has been solved.
import { Memory } from "./storage/memory.js";

const DAY_MS = 86_400_000;

const solvedOn = new Memory("randolph:solved");

/**
 * A number that is the same all over the world for one date.
 * @param {Date} date
 */
const dayOf = (date) => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/** @type {<Puzzle>(rota: Puzzle[], date: Date) => Puzzle | undefined} */
export const puzzleOn = (rota, date) => rota.at(dayOf(date) % rota.length);

/** @type {(slug: string, number: number) => void} */
export const noteSolved = (slug, number) => solvedOn.set(`${slug}:${number}`, `${dayOf(new Date())}`);

/**
 * A puzzle that comes round again is to be solved again.
 * @type {(slug: string, number: number, date: Date) => boolean}
 */
export const wasSolved = (slug, number, date) => solvedOn.get(`${slug}:${number}`) === `${dayOf(date)}`;
