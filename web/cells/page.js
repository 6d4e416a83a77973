// @ts-check
// Brings a page's live cells to life. Nothing more is fetched, and nothing runs, until the reader asks.
import { Cell } from "./cell.js";
import { sourceIn } from "./code.js";
import { editKeys } from "./edits.js";
import { Session } from "./session.js";

/**
 * @param {HTMLElement[]} roots
 * @param {import("./types.js").Book} book
 */
export function mount(roots, book) {
  /** @type {Cell[]} */
  const cells = [];
  const session = new Session(book, (why) => {
    for (const cell of cells) cell.pythonEnded(why);
  });
  const blocks = roots.map((root) => /** @type {HTMLElement} */ (root.querySelector(".cell_input pre")));
  const originals = blocks.map(sourceIn);
  editKeys(location.pathname, originals).forEach((key, index) => {
    const place = { root: roots[index], block: blocks[index], original: originals[index], key, above: [...cells] };
    cells.push(new Cell(place, book, session));
  });
}
