// @ts-check
// What the server shows one screen at a table. See randolph_sim/tables/sights.py.

/** @typedef {{ person: string, isNamed: boolean, isFree: boolean, isAway: boolean, bot: string }} Chair */

/**
 * @typedef {object} Game
 * @property {string} slug
 * @property {string} title
 * @property {string} variant
 * @property {string[]} options Until the game starts, those that the host has changed.
 * @property {string | null} chapter
 * @property {number[]} playerCounts
 * @property {{ name: string, badge: string }[]} places Until there is a frame.
 * @property {string[]} reactions
 * @property {boolean} dense
 * @property {number} choiceRows
 * @property {boolean} hasPad
 */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {Chair[]} seats
 * @property {number} watching
 * @property {boolean} hints
 * @property {number} pace
 * @property {number[]} undo The seats that agree to one, the asker's first.
 * @property {string} rematch
 * @property {string} trouble
 */

/**
 * @typedef {object} Sight
 * @property {Game} game
 * @property {Room} room
 * @property {{ seat: number | null, isHost: boolean, maySit: boolean }} you
 * @property {{ running: boolean, count: number, leftMs: number | null, pausedBy: string | null, seats: number[] }} clock
 * @property {number} revision
 * @property {string | null} played
 * @property {import("../board/types.js").Frame | null} frame Once the game has started.
 * @property {{ record: string, progress: import("../storage/saved_games.js").Progress, practice: boolean } | null} result
 */

/** @typedef {(message: import("../board/types.js").Message) => Promise<import("../board/types.js").Reply>} Ask */

export {};
