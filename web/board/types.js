// @ts-check
// What passes between Python, the controller and the page. Only the parts that typed code reads are listed.

/** @typedef {{ seat: number, action: number, path: string[] }} Move */
/** @typedef {{ key: string | number, seconds: number, leftMs?: number }} TimeLimit */
/** @typedef {{ action: number, reason: string, odds: string[][] }} Hint */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {[left: number, top: number, width: number, height: number]} Box */
/** @typedef {Point & { id: string, radius: number }} Spot */
/** @typedef {Point & { id: string, art: string, turn: number, entrance: string }} Sprite */
/** @typedef {{ width: number, height: number, sprites: Sprite[], focus: Box | null, tray: Scene | null }} Scene */
/**
 * @typedef {{ name: string, colour: string, badge: string, who: string, standing: string, active: boolean,
 *   winner: boolean, person?: string, isOwn?: boolean, isAway?: boolean }} Seat The last three are a table's.
 */
/** @typedef {{ text: string, answers: { label: string, target: string, act: () => void }[] }} Question */

/**
 * What stays the same through a game.
 * @typedef {object} Form
 * @property {string} title
 * @property {string[]} bots
 * @property {string} variant
 * @property {number} players
 * @property {string[]} seats
 * @property {object} options
 * @property {{ name: string, suffix: string } | null} notation
 * @property {boolean} dense
 * @property {number} choiceRows
 * @property {boolean} hasPad
 * @property {boolean} hasLesson
 * @property {number} puzzles
 */

/** @typedef {string | number[]} Place A sprite's or a spot's id, "seat 0", or x, y and perhaps a radius. */

/**
 * @typedef {object} Lesson
 * @property {"first game" | "puzzle"} kind
 * @property {string} text
 * @property {boolean} done
 * @property {number} number Of a step, from 0, or of a puzzle, from 1.
 * @property {number} [count] Of the steps.
 * @property {Place[]} [point]
 * @property {Place[][]} [arrows]
 * @property {string} [hand] The path of the one that points.
 * @property {Spot & { leads: string }} [finger] Where this step holds a finger, and the sprite that follows it.
 */

/**
 * A position as one viewer may see it.
 * @typedef {object} Frame
 * @property {number} ply
 * @property {boolean} over
 * @property {import("../storage/saved_games.js").Outcome | null} outcome
 * @property {boolean} unveiled One of several people has their secrets on the screen.
 * @property {boolean} [canRetry] In a review.
 * @property {boolean} children
 * @property {boolean} canUndo
 * @property {boolean} canHint
 * @property {{ seat: number } | null} curtain The one person who may look next.
 * @property {Lesson} [lesson]
 * @property {Scene} scene
 * @property {string} status
 * @property {string} keys
 * @property {{ kind: "rest" | "step" | "tick", ms?: number, countIn?: boolean, ticking?: boolean }} next
 * @property {TimeLimit | null} timer
 * @property {number | null} secondsLeft Of a clock in the picture.
 * @property {Seat[]} seats
 * @property {Move[]} moves
 * @property {Spot[]} spots
 * @property {{ zone: Box }[]} sticks
 * @property {any[]} buttons
 * @property {any[]} calls
 * @property {object | null} pad
 * @property {object | null} entry
 */

/** @typedef {{ type: string, text?: string, saved?: string, practice?: boolean, [field: string]: unknown }} Message */
/** @typedef {Record<string, any>} Reply Its fields depend on the message; see `BoardService`. */
/** @typedef {(reply: Reply) => void} OnReply */

/**
 * Carries one message at a time to Python. `compose` runs when its message's turn comes.
 * @typedef {{ busy: boolean, ask(compose: () => Message, onReply: OnReply): void }} Channel
 */

/**
 * `after` and `every` return a function that cancels them.
 * @typedef {object} Timers
 * @property {() => number} now
 * @property {(ms: number, run: () => void) => () => void} after
 * @property {(ms: number, run: () => void) => () => void} every
 */

/** @typedef {Pick<import("../storage/memory.js").Memory, "get" | "set">} Settings */
/** @typedef {Pick<import("../storage/tab_game.js").TabGame, "resume" | "begin" | "keep">} GameStore */
/** @typedef {{ key: string, start: number, lines: string[] }} Log */
/** @typedef {{ pace: number, tickMs?: number | null }} Motion */
/** @typedef {{ leftMs: number, fullMs: number }} TimeLeft */

/**
 * A frame, and how it follows the last one.
 * @typedef {object} Update
 * @property {Frame} frame
 * @property {number} revision
 * @property {Log} log
 * @property {boolean} changed False if it only repeats the position.
 * @property {string | undefined} played The message's type, if play has gone on: not after an undo or a load.
 * @property {boolean} raced It was a tick of a race.
 * @property {boolean} liveEnded Live play has just given way to turns.
 * @property {Motion} motion
 */

/**
 * All that the controller asks of a page.
 * @typedef {object} Screen
 * @property {() => object} known What the page has already, so that Python does not send it again.
 * @property {() => Move[]} heldMoves Those of the keys, buttons and sticks that count for the next tick.
 * @property {(update: Update) => number} show Returns how long the pieces will be moving.
 * @property {() => string | undefined} picture The position as SVG, if anyone may see it.
 * @property {(frame: Frame) => void} settle A reply is dealt with, or the clock has started or stopped.
 * @property {(hint: Hint | null) => void} showHint
 * @property {(time: TimeLeft | null) => void} showTime
 * @property {() => void} timeRanOut
 * @property {(goBack: () => void) => void} offerWayBack
 * @property {(text: string, retry: () => void, fingerprint: string) => void} askForList
 * @property {(text: string) => void} refuse
 * @property {() => void} lessonFinished
 * @property {(cause: string) => void} fail
 */

/**
 * What may be watched: the pace, whether hints are on, the record, a game taking another's place, a person's
 * word that the clock should run, a game that has just been played to its end, and what is offered then.
 * @typedef {"pace" | "hinting" | "record" | "replacing" | "replaced" | "attention" | "finished" | "offers"} Topic
 */

export {};
