// @ts-check
// A lesson's words and progress. The tab remembers the step or the puzzle, so that a reload comes back to it.
import { html, setText } from "#static/dom.js";

/** @import { Lesson, Message, Settings } from "./types.js" */

const LETTERS_BESIDE_A_PROMPT = 64;
const MESSAGES = { "first game": "lesson", puzzle: "puzzle" };

export class LessonCard {
  #progress = html("progress", { "aria-label": "Progress of the lesson" });
  #text = html("p", { role: "status" });
  node = html("div", { class: "rnd-lesson", hidden: true }, this.#text, this.#progress);
  #noted = "";
  #root;
  #tab;

  /**
   * @param {HTMLElement} root
   * @param {Settings} tab
   */
  constructor(root, tab) {
    this.#root = root;
    this.#tab = tab;
    this.#noted = tab.get("lesson") || "";
    /** @type {Message | undefined} The message that reopens what this tab was showing. */
    this.remembered = this.#noted ? JSON.parse(this.#noted) : undefined;
  }

  /**
   * @param {Lesson | undefined} lesson
   * @param {number} puzzles How many the game has.
   */
  show(lesson, puzzles) {
    const { dataset } = this.#root;
    const { kind, text = "", number = 0, count = 0 } = lesson ?? {};
    this.node.hidden = !lesson;
    setText(this.#text, kind === "puzzle" ? `Puzzle ${number} of ${puzzles}. ${text}` : text);
    this.node.classList.toggle("rnd-long", text.length > LETTERS_BESIDE_A_PROMPT);
    this.#progress.hidden = !count;
    if (count) Object.assign(this.#progress, { max: count, value: number + 1 });
    if (kind === "first game") dataset.lesson = "running";
    else if (dataset.lesson === "running") delete dataset.lesson;
    if (kind === "puzzle") dataset.puzzle = lesson?.done ? "solved" : "open";
    else delete dataset.puzzle;
    const note = kind ? JSON.stringify({ type: MESSAGES[kind], number }) : "";
    if (note !== this.#noted) this.#tab.set("lesson", note);
    this.#noted = note;
  }

  finish() {
    this.#root.dataset.lesson = "done";
  }
}
