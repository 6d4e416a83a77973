// @ts-check
// What passes between the cells' Python and the page.

/** @typedef {{ kind: "start" | "print" | "value" | "note" | "html" | "svg", text: string }} TextPiece */
/** @typedef {{ kind: "board", channel: string, board: number, spec: object }} BoardPiece */
/**
 * @typedef {object} Fault
 * @property {"error"} kind
 * @property {string} text
 * @property {[string, string][]} places Each place in the reader's code, with its line.
 * @property {string} [advice]
 * @property {boolean} [notebook] Whether the page's notebook would do better.
 * @property {boolean} [unknownName]
 */
/** @typedef {TextPiece | BoardPiece | Fault} Piece */

/**
 * Where the book's files are, and how to start the cells' Python.
 * @typedef {{ address(name: string): string, notebook: string, startWorker(): Worker }} Book
 */

export {};
