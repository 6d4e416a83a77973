// @ts-check
// What a finished game offers: another one, its review, and from there a second try.
import { AGAIN_ICON, setFace } from "#static/children.js";
import { button, html, setText } from "#static/dom.js";
import { Review } from "./review.js";

/** @import { Controller } from "./controller.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Frame } from "./types.js" */

/**
 * @typedef {object} Ending
 * @property {HTMLElement} root
 * @property {Controller} controller
 * @property {Notices} notices
 * @property {(() => void) | undefined} nextPuzzle None where the toolbar offers it.
 * @property {(frame: Frame, betterAction: number | null) => void} showPast
 * @property {() => void} onOffer The buttons have changed, with no new frame.
 * @property {(text: string) => void} remark
 */

export const PRACTICE = "This is practice, and does not count in your results. Your finished game is kept as it was.";
const SAME_SECRETS = "This is practice. The secrets are the same, and the review may have shown them.";

export class Endings {
  #again = button("", () => this.#board.controller.playAgain(), { class: "rnd-primary" });
  #nextPuzzle = button("Next puzzle", () => this.#board.nextPuzzle?.(), { class: "rnd-primary" });
  #retry = button("Try again from here", () => this.#tryAgain(), { class: "rnd-primary" });
  #reviewButton = button("Review the game", () => this.toggleReview());
  buttons = [this.#again, this.#nextPuzzle, this.#retry, this.#reviewButton];
  /** The review's place. */
  past = html("div", { class: "rnd-past" });
  /** @type {Review | undefined} */
  #review = undefined;
  #board;

  /** @param {Ending} board */
  constructor(board) {
    this.#board = board;
    board.controller.watch("offers", () => this.#offer());
  }

  /** Every frame ends the review. */
  show() {
    this.#endReview();
  }

  toggleReview() {
    const { controller, notices, showPast, onOffer } = this.#board;
    if (this.#review) return controller.request({ type: "sync" });
    notices.clear();
    this.#review = new Review({
      seats: controller.frame?.seats ?? [],
      ask: controller.askAboutGame.bind(controller),
      refuse: notices.refuse.bind(notices),
      end: () => this.#endReview(),
      showPast: (frame, betterAction) => {
        this.#retry.disabled = !frame.canRetry;
        showPast(frame, betterAction);
      },
    });
    this.past.append(this.#review.node);
    this.#offer();
    onOffer();
  }

  #endReview() {
    this.#review?.close();
    this.#review = undefined;
    this.#offer();
  }

  #offer() {
    const { root, controller, nextPuzzle } = this.#board;
    const { over, lesson, children } = controller.frame ?? {};
    const idle = over && !this.#review;
    root.classList.toggle("rnd-reviewing", Boolean(this.#review));
    setFace(this.#again, controller.againLabel, children && AGAIN_ICON);
    this.#again.hidden = !idle || Boolean(lesson) || !controller.againLabel;
    this.#nextPuzzle.hidden = !idle || lesson?.kind !== "puzzle" || !nextPuzzle;
    this.#retry.hidden = !this.#review || !controller.keepsTime;
    this.#retry.disabled = true;
    this.#reviewButton.hidden = !over || lesson?.kind === "first game";
    setText(this.#reviewButton, this.#review ? "Close the review" : "Review the game");
  }

  #tryAgain() {
    const { controller, remark } = this.#board;
    this.#retry.disabled = true;
    controller.switchGame({ type: "retry", number: this.#review?.shown }, ({ practice, sharedSecrets }) => {
      if (practice) remark(sharedSecrets ? SAME_SECRETS : PRACTICE);
    });
  }
}
