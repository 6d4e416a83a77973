// @ts-check
// The panels that open beside or over a board, one at a time. A panel is a module that calls `registerPanel`.
import { button, html, setText } from "#static/dom.js";

/** @import { Controller } from "./controller.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Channel, Form, Message, OnReply, Topic } from "./types.js" */
/** @typedef {(saved: import("../storage/saved_games.js").SavedGame, review: boolean) => void} OpenSaved */

/**
 * All that an open panel may know and do.
 * @typedef {object} PanelHost
 * @property {string} slug
 * @property {Form} form
 * @property {() => string | undefined} record
 * @property {() => number} pace
 * @property {(pace: number) => void} setPace
 * @property {(message: Message) => void} replaceGame
 * @property {OpenSaved} openSaved
 * @property {(onDone: OnReply) => void} requestLink
 * @property {Pick<Channel, "ask">} channel For files, and other messages that leave the game alone.
 * @property {(topic: Topic, listener: () => void) => void} watch Until the panel closes.
 * @property {(text: string) => void} say
 * @property {(text: string) => void} refuse
 * @property {AbortSignal} closed
 */

/**
 * @typedef {object} Panel
 * @property {string} label Of its button.
 * @property {"menu" | "toolbar"} [place] Of its button: by default, the menu.
 * @property {(root: HTMLElement) => boolean} [suits] Whether a board has it. By default all do.
 * @property {(host: PanelHost) => Element[]} build Called each time that it opens.
 */

/** @type {Panel[]} */
const registered = [];

/** @param {Panel} panel */
export function registerPanel(panel) {
  registered.push(panel);
}

export class Panels {
  #title = html("b");
  #body = html("div", { class: "rnd-panel", tabindex: 0 });
  #close = button("×", () => this.close(), { "aria-label": "Close", class: "rnd-close" });
  #card = html("div", { role: "dialog" }, html("header", {}, this.#title, this.#close), this.#body);
  node = html("div", { class: "rnd-sheet", hidden: true }, this.#card);
  /** @type {{ panel: Panel, closing: AbortController } | undefined} */
  #open = undefined;
  /** @type {AbortController | undefined} */
  #outdated = undefined;
  /** @type {HTMLElement | undefined} The tool that was pressed by key, and gets the focus back. */
  #keyedTool = undefined;
  #board;

  /** @param {{ root: HTMLElement, slug: string, controller: Controller, notices: Notices, openSaved: OpenSaved }} board */
  constructor(board) {
    this.#board = board;
    // A panel that the reader opens while the next game is on its way stays open.
    board.controller.watch("replacing", () => {
      this.#outdated = this.#open?.closing;
    });
    board.controller.watch("replaced", () => {
      if (this.#open?.closing !== this.#outdated) return;
      this.#keyedTool = undefined; // the keys are for the new game now
      this.close();
    });
    this.node.addEventListener("click", (/** @type {Event} */ { target }) => target === this.node && this.close());
    /** @param {KeyboardEvent} event */
    const closeByKey = (event) => {
      if (event.key !== "Escape" || !this.#open) return;
      event.stopPropagation();
      this.close();
    };
    board.root.addEventListener("keydown", closeByKey, true);
  }

  /** @param {NonNullable<Panel["place"]>} place */
  registered(place) {
    return registered.filter((panel) => (panel.place ?? "menu") === place && (panel.suits?.(this.#board.root) ?? true));
  }

  /**
   * A button that opens a panel, or closes it again.
   * @type {(panel: Panel, make: (label: string, onPress: (event?: MouseEvent) => void) => HTMLElement) => HTMLElement}
   */
  opener(panel, make) {
    const node = make(panel.label, (event) => {
      if (!this.node.contains(node)) this.#keyedTool = event?.detail ? undefined : node;
      this.#toggle(panel);
    });
    node.setAttribute("aria-haspopup", "dialog");
    return node;
  }

  /** @param {Panel} [only] Leaves any other panel open. */
  close(only) {
    if (only && this.#open?.panel !== only) return;
    // The board's keys must outlive the control that had the focus.
    const focused = this.node.contains(document.activeElement);
    this.#open?.closing.abort();
    this.#open = undefined;
    if (focused) (this.#keyedTool ?? this.#board.root).focus({ preventScroll: true });
    this.#body.replaceChildren();
    this.node.hidden = true;
  }

  /** @param {Panel} panel */
  #toggle(panel) {
    const { controller } = this.#board;
    const wasOpen = this.#open?.panel === panel;
    this.close();
    if (wasOpen || !controller.form) return;
    this.#board.notices.clearNews();
    const closing = new AbortController();
    this.#open = { panel, closing };
    setText(this.#title, panel.label);
    this.#card.setAttribute("aria-label", panel.label);
    this.#body.append(...panel.build(this.#host(controller.form, closing.signal)));
    this.node.hidden = false;
    this.#body.scrollTop = 0;
    this.#body.focus({ preventScroll: true });
    controller.holdClock(closing.signal);
  }

  /** @type {(form: Form, closed: AbortSignal) => PanelHost} */
  #host(form, closed) {
    const { slug, controller, notices, openSaved } = this.#board;
    return {
      slug,
      form,
      closed,
      openSaved,
      record: () => controller.record,
      pace: () => controller.pace,
      setPace: (pace) => controller.setPace(pace),
      replaceGame: (message) => controller.replaceGame(message),
      requestLink: (onDone) => controller.request({ type: "link" }, onDone),
      channel: { ask: (compose, onReply) => controller.ask(compose, onReply) },
      watch: (topic, listener) => controller.watch(topic, listener, closed),
      say: (text) => notices.say(text),
      refuse: (text) => notices.refuse(text),
    };
  }
}

/**
 * A panel that borrows a part which a roomy table shows anyway.
 * @type {(label: string, part: HTMLElement) => Panel}
 */
export function borrowing(label, part) {
  return {
    label,
    build({ closed }) {
      const home = part.parentElement;
      closed.addEventListener("abort", () => home?.append(part));
      return [part];
    },
  };
}
