// @ts-check
// The panels that open under a board, one at a time. A panel is a module that calls `registerPanel`.
import { button, html } from "#static/dom.js";

/** @import { Controller } from "./controller.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Channel, Form, Message, OnReply, Topic } from "./types.js" */
/** @typedef {(record: string, review: boolean) => void} OpenSaved */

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
 * @property {() => void} reveal Scrolls to the panel, if it is still open.
 * @property {AbortSignal} closed
 */

/**
 * @typedef {object} Panel
 * @property {string} label Of its button.
 * @property {"game" | "record"} group Whether the button stands by New game or by Save.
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
  node = html("div", { class: "rnd-panel" });
  /** @type {{ panel: Panel, closing: AbortController } | undefined} */
  #open = undefined;
  /** @type {AbortController | undefined} */
  #outdated = undefined;
  #board;

  /** @param {{ root: HTMLElement, slug: string, controller: Controller, notices: Notices, openSaved: OpenSaved }} board */
  constructor(board) {
    this.#board = board;
    // A panel that the reader opens while the next game is on its way stays open.
    board.controller.watch("replacing", () => {
      this.#outdated = this.#open?.closing;
    });
    board.controller.watch("replaced", () => this.#open?.closing === this.#outdated && this.close());
  }

  /** @param {Panel["group"]} group */
  buttons(group) {
    const panels = registered.filter((panel) => panel.group === group && (panel.suits?.(this.#board.root) ?? true));
    return panels.map((panel) => button(panel.label, () => this.#toggle(panel)));
  }

  close() {
    this.#open?.closing.abort();
    this.#open = undefined;
    // The board's keys must outlive the control that had the focus.
    if (this.node.contains(document.activeElement)) this.#board.root.focus({ preventScroll: true });
    this.node.replaceChildren();
  }

  /** @param {Panel} panel */
  #toggle(panel) {
    const { controller } = this.#board;
    const wasOpen = this.#open?.panel === panel;
    this.close();
    if (wasOpen || !controller.form) return;
    const closing = new AbortController();
    this.#open = { panel, closing };
    this.node.append(...panel.build(this.#host(controller.form, closing.signal)));
    controller.holdClock(closing.signal);
    this.node.firstChild.scrollIntoView({ block: "nearest" });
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
      reveal: () => closed.aborted || this.node.scrollIntoView({ block: "nearest" }),
    };
  }
}
