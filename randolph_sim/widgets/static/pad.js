// The note pad. Its marks are no moves: they stay in this browser, a sheet for each game, seat and round.
import { button, html, reconcile, setArt, setText, svg } from "./dom.js";
import { storageFault } from "#web/storage/database.js";
import { Memory } from "#web/storage/memory.js";
import { saveMarks, savedMarks } from "#web/storage/saved_games.js";

const NEXT_MARK = { none: "crossed", crossed: "ringed", ringed: "none" };
const MARK_WORDS = { crossed: "crossed out", ringed: "ringed" };
const PAD_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class NotePad {
  constructor(game, onProblem) {
    Object.assign(this, { game, onProblem, sheets: new Map(), settings: new Memory(`randolph:pad:${game}`) });
    this.title = html("b");
    this.solve = button("Show what the clues allow", () => this.toggleHelp(), { "aria-pressed": "false" });
    this.blocks = html("div", { class: "rnd-pad-blocks", onkeydown: (event) => this.walk(event) });
    this.conclusion = html("p", { class: "rnd-pad-conclusion", "aria-live": "polite" });
    this.clues = html("ol", { class: "rnd-pad-clues", "aria-label": "Clues, newest first", tabindex: 0 });
    const head = html("div", { class: "rnd-pad-head" }, this.title, this.solve, button("Rub out", () => this.write({})));
    const how = html("p", { class: "rnd-pad-how" }, "Touch once to cross out, twice to ring, and again to clear.");
    const words = html("div", { class: "rnd-pad-words" }, how, this.conclusion, this.clues);
    this.node = html("section", { class: "rnd-pad", "aria-label": "Note pad", hidden: true }, head, this.blocks, words);
  }

  // With no pad, nothing of the last one stays in the page.
  show(pad) {
    this.pad = pad;
    this.node.hidden = !pad;
    if (pad && !this.sheets.has(pad.key)) this.recall(pad.key);
    this.solve.hidden = pad?.conclusion === null;
    this.helped = Boolean(pad) && !this.solve.hidden && this.settings.get("helped") === "true";
    this.solve.setAttribute("aria-pressed", this.helped);
    setText(this.title, pad?.title ?? "");
    setText(this.conclusion, this.helped ? pad.conclusion : "");
    const clues = (pad?.clues ?? []).map((clue, id) => ({ clue, id })).reverse();
    reconcile(this.clues, clues, () => html("li"), (node, { clue }) => setText(node, clue));
    const blocks = (pad?.blocks ?? []).map((block, id) => ({ ...block, id }));
    const create = () => html("div", { role: "group" }, html("p"), html("div", { class: "rnd-pad-grid" }));
    reconcile(this.blocks, blocks, create, (node, block) => this.showBlock(node, block));
  }

  showBlock(node, { title, rows }) {
    const [heading, grid] = node.children;
    setText(heading, title);
    node.setAttribute("aria-label", title);
    grid.style.setProperty("--columns", Math.max(...rows.map((row) => row.length)));
    const cells = rows.flatMap((cellsInRow, row) => cellsInRow.map((cell, column) => ({ ...cell, row, column })));
    reconcile(grid, cells, (cell) => this.createCell(cell), (cellNode, cell) => this.showCell(cellNode, cell));
  }

  // A grid is one stop for Tab, and the arrows move within it.
  createCell({ id, row, column }) {
    const picture = svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" });
    const onfocus = ({ target }) => [...target.parentNode.children].forEach((node) => (node.tabIndex = node === target ? 0 : -1));
    return button(picture, () => this.mark(id), { "data-entry": id, tabindex: row || column ? -1 : 0, onfocus });
  }

  showCell(node, cell) {
    const mark = this.markOf(cell.id);
    const clues = !this.helped ? "" : cell.certain ? "certain" : cell.possible ? "possible" : "ruled out";
    node.place = cell;
    node.style.gridArea = `${cell.row + 1} / ${cell.column + 1}`;
    Object.assign(node.dataset, { mark, clues });
    node.title = cell.label;
    node.setAttribute("aria-label", [cell.label, MARK_WORDS[mark], clues && `by the clues ${clues}`].filter(Boolean).join("; "));
    setArt(node.firstChild, cell.layers.map((index) => this.pad.layers[index]).join(""));
  }

  markOf(id) {
    const mark = this.sheets.get(this.pad.key)[id];
    return Object.hasOwn(MARK_WORDS, mark) ? mark : "none";
  }

  mark(id) {
    this.write({ ...this.sheets.get(this.pad.key), [id]: NEXT_MARK[this.markOf(id)] });
  }

  write(marks) {
    const { key } = this.pad;
    this.sheets.set(key, marks);
    saveMarks(`${this.game}:${key}`, marks).catch((error) => this.onProblem(`${storageFault(error)}, so your marks are not being kept.`));
    this.show(this.pad);
  }

  async recall(key) {
    this.sheets.set(key, {});
    const marks = await savedMarks(`${this.game}:${key}`).catch(() => null);
    this.sheets.set(key, { ...marks, ...this.sheets.get(key) });
    this.show(this.pad);
  }

  toggleHelp() {
    this.settings.set("helped", String(!this.helped));
    this.show(this.pad);
  }

  walk(event) {
    const step = PAD_STEPS[event.key];
    // The board's own keys must not make a move while the pencil is in hand.
    event.stopPropagation();
    if (!step || event.altKey) return;
    event.preventDefault();
    const { row, column } = event.target.place;
    const inRow = [...event.target.parentNode.children].filter((node) => node.place.row === row + step[1]);
    inRow[Math.min(column + step[0], inRow.length - 1)]?.focus();
  }
}
