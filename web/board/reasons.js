// @ts-check
// Says, over the picture, why a touch played no move. It takes no touch itself.
import { html, setText } from "#static/dom.js";

/** @import { Controller } from "./controller.js" */
/** @import { Display } from "./display.js" */
/** @typedef {{ clientX?: number, clientY?: number }} Where */

const LEAST_MS = 2500;
const MS_A_LETTER = 55;

export class Reasons {
  #node = html("p", { class: "rnd-reason", role: "alert" });
  /** @type {number | undefined} */
  #fading = undefined;
  #display;
  #controller;
  #onRefusal;

  /**
   * @param {Display} display
   * @param {Controller} controller
   * @param {() => void} onRefusal
   */
  constructor(display, controller, onRefusal) {
    this.#onRefusal = onRefusal;
    this.#display = display;
    this.#controller = controller;
    display.board.append(this.#node);
    // The next touch may offer a target where the words are.
    display.board.addEventListener("pointerdown", () => this.say(""));
  }

  /** @type {(text: string, where?: Where) => void} */
  say(text, { clientY } = {}) {
    clearTimeout(this.#fading);
    setText(this.#node, text);
    if (!text) return;
    const { top, height } = this.#display.board.getBoundingClientRect();
    // In the half that the finger is not in, unless it would hide more there of what can be touched.
    const low = Boolean(clientY) && Number(clientY) < top + height / 2;
    const [away, near] = [low, !low].map((side) => this.#targetsHiddenAt(side));
    this.#node.classList.toggle("rnd-low", near < away ? !low : low);
    this.#fading = setTimeout(() => this.say(""), LEAST_MS + MS_A_LETTER * text.length);
  }

  /** @type {Reasons["say"]} */
  refuse(text, where) {
    this.say(text, where);
    if (text) this.#onRefusal();
  }

  /** @param {boolean} low */
  #targetsHiddenAt(low) {
    this.#node.classList.toggle("rnd-low", low);
    const { top, bottom } = this.#node.getBoundingClientRect();
    const rings = [...this.#display.stage.spots.querySelectorAll("[data-target] > .rnd-ring")];
    const boxes = rings.map((ring) => ring.getBoundingClientRect());
    return boxes.filter((box) => box.bottom > top && box.top < bottom).length;
  }

  /** @type {(touch: Where & { target: Element }, chosen: string[]) => void} */
  ask(touch, chosen) {
    const [controller, { stage }] = [this.#controller, this.#display];
    const { frame } = controller;
    if (!frame || frame.over || (controller.live && !controller.clock.running)) return;
    const { x, y } = stage.pointAt(touch);
    const sprite = [...stage.sprites.children].find((node) => node.contains(touch.target))?.key ?? "";
    const steers = frame.sticks.some(
      ({ zone: [left, top, width, height] }) => x >= left && x <= left + width && y >= top && y <= top + height,
    );
    if (steers) return;
    controller.askAboutGame(
      () => ({ type: "why", at: [x, y], sprite, chosen }),
      ({ why }) => (controller.frame === frame || controller.racing) && this.refuse(why ?? "", touch),
    );
  }
}
