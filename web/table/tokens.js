// @ts-check
// The tokens by which this browser holds its seats. A tab's own comes first, so two tabs can be two people.
import { Memory } from "../storage/memory.js";

/** @typedef {{ id: string, token: string, title: string, note?: string, seenAt: number }} Ticket */

const MOST_KEPT = 200;

/** @param {string} server */
const memories = (server) => [
  new Memory(`randolph:tables:${server}`, "sessionStorage"),
  new Memory(`randolph:tables:${server}`),
];

/** @type {(memory: Memory) => Ticket[]} */
const ticketsIn = (memory) => JSON.parse(memory.get("tickets") ?? "[]");

/**
 * The latest first.
 * @param {string} server
 */
export const tickets = (server) => ticketsIn(memories(server)[1]);

/** @type {(server: string, id: string) => string | undefined} */
export const tokenFor = (server, id) =>
  memories(server)
    .flatMap(ticketsIn)
    .find((ticket) => ticket.id === id)?.token;

/**
 * Without a `ticket`, forgets the table.
 * @type {(server: string, id: string, ticket?: { token: string, title: string, note?: string }) => void}
 */
export function keepToken(server, id, ticket) {
  for (const memory of memories(server)) {
    const others = ticketsIn(memory).filter((other) => other.id !== id);
    const kept = ticket ? [{ id, ...ticket, seenAt: Date.now() }, ...others] : others;
    memory.set("tickets", JSON.stringify(kept.slice(0, MOST_KEPT)));
  }
}
