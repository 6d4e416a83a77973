// @ts-check
// A board in a page. It shows what its controller gives it, and tells the controller what people do.
import { Calls } from "#static/calls.js";
import { START_ICON, setFace } from "#static/children.js";
import { button, html } from "#static/dom.js";
import { Entry } from "#static/entry.js";
import { NotePad } from "#static/pad.js";
import { Picker } from "#static/picker.js";
import { field } from "#static/setup.js";
import { Steering } from "#static/steering.js";
import { listChooser } from "#static/wordlists.js";
import { noteSolved } from "../daily_puzzle.js";
import { holdControl, PressGuard } from "../press_guard.js";
import { Cues } from "./cues.js";
import { Display } from "./display.js";
import { Endings } from "./endings.js";
import { FullScreen } from "./full_screen.js";
import { Hourglass } from "./hourglass.js";
import { Keyboard } from "./keyboard.js";
import { Leading } from "./leading.js";
import { LessonCard } from "./lesson.js";
import { borrowing, Panels } from "./panels.js";
import { Pointers } from "./pointers.js";
import { Reasons } from "./reasons.js";
import { Speaker } from "./speaker.js";
import { Toolbar } from "./toolbar.js";
import { Visibility } from "./visibility.js";
import { Zoom } from "./zoom.js";

/** @import { Controller } from "./controller.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Form, Frame, Move, OnReply, Screen, Settings, Spot } from "./types.js" */
// The picker and the steering have no types of their own, and tsc takes their empty defaults for all that they accept.
/** @typedef {{ offer(controls?: object, options?: { keepChoice?: boolean }): void }} Offering */
/** @typedef {Picker & Offering & { chosen: string[] }} TypedPicker */

/** @implements {Screen} */
export class BoardView {
  #display = new Display();
  #hourglass = new Hourglass();
  #buttons = html("div", { class: "rnd-buttons" });
  #loading = html("p", { class: "rnd-loading", role: "status" }, "Setting out the pieces…");
  #pointers = new Pointers(this.#display);
  #mounted = false;
  #showing = false;
  /** @type {Frame | undefined} The frame whose move is on its way to Python. */
  #answered = undefined;
  #cues;
  #endings;
  #guard;
  #pad;
  #calls;
  #picker;
  #steering;
  #entry;
  #panels;
  #toolbar;
  #keyboard;
  #lesson;
  #leading;
  #reasons;
  #zoom;
  #fullScreen;
  #padPanel;
  #signal;

  /**
   * @param {{ root: HTMLElement, slug: string, puzzles: boolean, notices: Notices, tab: Settings,
   *   signal: AbortSignal, menu?: import("./toolbar.js").MenuMaker, speaker?: Speaker }} board
   * @param {(screen: Screen) => Controller} makeController
   */
  constructor(
    { root, slug, puzzles, notices, tab, signal, menu, speaker = new Speaker(root, signal) },
    makeController,
  ) {
    const controller = makeController(this);
    this.controller = controller;
    this.root = root;
    this.slug = slug;
    this.notices = notices;
    this.#signal = signal;

    const { stage } = this.#display;
    const guard = new PressGuard(root);
    this.#cues = new Cues(() => performance.now(), speaker.play.bind(speaker));
    const reasons = new Reasons(this.#display, controller, () => this.#cues.refused());
    const picker = /** @type {TypedPicker} */ (
      new Picker(stage, this.#buttons, {
        onMove: this.#play.bind(this),
        onRender: this.#offered.bind(this),
        onMiss: (/** @type {MouseEvent & { target: Element }} */ touch) => reasons.ask(touch, this.#picker.chosen),
        onRefusal: reasons.refuse.bind(reasons),
        mayBeGesture: () => this.#zoom.takesGestures,
      })
    );
    /** @type {Steering & Offering} */
    const steering = new Steering(stage);
    const entry = new Entry({
      root,
      offer: (/** @type {Frame | undefined} */ choices) => picker.offer(choices ?? controller.frame),
      enter: (/** @type {string} */ text, /** @type {OnReply} */ onDone) => {
        notices.clear();
        controller.enter(text, onDone);
      },
    });
    this.#guard = guard;
    this.#picker = picker;
    this.#steering = steering;
    this.#entry = entry;
    this.#reasons = reasons;
    this.#lesson = new LessonCard(root, tab);
    this.#leading = new Leading(stage, picker, (touch) => reasons.ask(touch, []), signal);
    this.#zoom = new Zoom(this.#display, picker, () => controller.racing, signal);
    this.#fullScreen = new FullScreen(root, signal);
    const shortcuts = { ...this.#zoom.shortcuts, Escape: () => this.#fullScreen.leave() };
    this.#keyboard = new Keyboard({ root, controller, picker, steering, entry, guard, shortcuts }, signal);
    this.#pad = new NotePad(slug, notices.warn.bind(notices));
    this.#calls = new Calls((/** @type {number} */ seat) => controller.request({ type: "call", seat }));
    this.#panels = new Panels({ root, slug, controller, notices, openSaved: this.openSaved.bind(this) });
    this.#padPanel = borrowing("Note pad", this.#pad.node);
    const asides = { log: borrowing("Log", this.#display.log), pad: this.#padPanel };
    this.#toolbar = new Toolbar({
      root,
      slug,
      puzzles,
      controller,
      notices,
      speaker,
      menu,
      panels: this.#panels,
      ...asides,
    });
    this.#endings = new Endings({
      root,
      controller,
      notices,
      nextPuzzle: puzzles ? undefined : () => this.#toolbar.nextPuzzle(),
      showPast: this.#showPast.bind(this),
      onOffer: () => guard.check(),
      remark: (text) => reasons.say(text),
    });

    controller.watch("replaced", () => {
      notices.clear();
      root.scrollIntoView({ block: "nearest" });
    });
    controller.watch("hinting", () => root.classList.toggle("rnd-hinting", controller.hinting));
    signal.addEventListener("abort", () => this.#panels.close());
    root.append(this.#loading);
  }

  async open() {
    const { remembered } = this.#lesson;
    await this.controller.open();
    if (remembered) this.controller.request(remembered);
  }

  known() {
    return this.#display.known();
  }

  picture() {
    return this.controller.frame?.unveiled ? undefined : this.#display.picture();
  }

  /** @returns {Move[]} */
  heldMoves() {
    return [...this.#picker.heldMoves(), ...this.#steering.take()];
  }

  /** @param {import("./types.js").Update} update */
  show(update) {
    const { frame, revision, log, changed, liveEnded, motion } = update;
    this.#showing = true; // the guard is to compare whole layouts, and not one that is half changed
    const form = /** @type {Form} */ (this.controller.form);
    if (!this.#mounted) this.#mount(frame, form);
    this.root.style.setProperty("--rnd-rows", `${form.choiceRows}`);
    this.#zoom.button.hidden = !form.dense;
    this.#zoom.show(frame);
    if (frame.lesson?.kind === "first game" && this.root.dataset.lesson !== "running") this.#fullScreen.makeRoom();
    this.#lesson.show(frame.lesson, form.puzzles);
    const movingMs = this.#display.show(frame, log, motion);
    if (changed) this.#display.showHint(null);
    if (changed && !this.controller.live) this.#reasons.say("");
    this.#picker.offer(frame, { keepChoice: !changed || this.controller.live });
    this.#leading.show(frame);
    if (liveEnded) this.#picker.holdAll();
    this.#pad.show(frame.pad);
    if (!frame.pad) this.#panels.close(this.#padPanel);
    this.#calls.show(frame.calls);
    this.#entry.show(frame.entry, changed);
    this.#endings.show();
    this.#cues.show(update);
    if (frame.lesson?.kind === "puzzle" && frame.lesson.done) noteSolved(this.slug, frame.lesson.number);
    this.#toolbar.show(frame);
    Object.assign(this.root.dataset, { ply: frame.ply, revision, over: frame.over });
    this.#showing = false;
    return movingMs;
  }

  /** @param {Frame} frame */
  settle(frame) {
    const { live, clock, question } = this.controller;
    const stopped = Boolean(question || clock.count);
    this.#entry.node.inert = stopped;
    this.#steering.offer(live && !question ? frame : undefined);
    if (frame.curtain) this.#coverWithCurtain(frame.seats[frame.curtain.seat], frame.children);
    else if (stopped) this.#coverWhileStopped(frame);
    else {
      const uncovered = this.#display.isCovered;
      this.#display.cover();
      if (live || uncovered) this.#picker.offer(frame, { keepChoice: true });
    }
    this.#offered();
  }

  /** @type {Screen["showHint"]} */
  showHint(hint) {
    this.#display.showHint(hint);
    this.#picker.hint(hint?.action ?? null);
  }

  /** @type {Screen["showTime"]} */
  showTime(time) {
    this.#hourglass.show(time);
    this.#cues.showTime(time);
  }

  lessonFinished() {
    this.#lesson.finish();
  }

  timeRanOut() {
    this.notices.say("Time ran out.");
    this.#picker.holdAll();
  }

  /** @type {Screen["offerWayBack"]} */
  offerWayBack(goBack) {
    this.notices.say("The game in progress was put aside.", button("Go back to it", goBack));
  }

  /** @type {Screen["askForList"]} */
  askForList(text, retry, fingerprint) {
    const askAgain = (/** @type {string} */ problem) => this.askForList(problem, retry, fingerprint);
    const chooser = listChooser("missing-list", this.controller, retry, askAgain, fingerprint);
    this.notices.refuse(text, field("The word list", chooser));
  }

  /** @type {Screen["refuse"]} */
  refuse(text) {
    this.notices.refuse(text);
  }

  /** @type {Screen["fail"]} */
  fail(cause) {
    const text = `The game cannot run: ${cause}`;
    if (this.#mounted) this.notices.refuse(text);
    else this.#loading.textContent = text;
  }

  /**
   * @param {import("../storage/saved_games.js").SavedGame} saved
   * @param {boolean} review Whether a finished game opens with its review.
   * @param {() => void} [onDone]
   */
  openSaved({ record, practice = false }, review, onDone) {
    this.controller.switchGame({ type: "load", text: record, practice }, () => {
      if (review && this.controller.frame?.over) this.#endings.toggleReview();
      onDone?.();
    });
  }

  /** @type {(frame: Frame, form: Form) => void} */
  #mount({ children }, form) {
    const { root, controller, notices } = this;
    const display = this.#display;
    root.classList.toggle("rnd-children", children);
    this.#toolbar.mount(form, this.#fullScreen.button);
    const div = (/** @type {string} */ name, /** @type {Element[]} */ parts) => html("div", { class: name }, ...parts);
    const words = html("div", { class: "rnd-words", tabindex: 0 }, this.#lesson.node, display.status, display.keys);
    const prompt = div("rnd-prompt", [words, this.#hourglass.node, this.#toolbar.pause, this.#zoom.button]);
    const { buttons: endings, past } = this.#endings;
    const moves = div("rnd-moves", [this.#entry.node, this.#buttons, this.#calls.node, ...endings, display.latest]);
    const choices = div("rnd-choices", [display.tray.node, moves]);
    const more = div("rnd-more", [display.hint, past, div("rnd-beside", [this.#pad.node, display.log])]);
    const over = [this.#panels.node, notices.notice, notices.warning];
    const layout = div("rnd-layout", [
      display.seats,
      prompt,
      display.board,
      choices,
      more,
      this.#toolbar.node,
      ...over,
    ]);
    root.replaceChildren(div("rnd-frame", [layout]));
    this.#mounted = true;
    const visibility = new Visibility([display.board, choices], () => controller.lookAway(), this.#signal);
    controller.watch("attention", () => visibility.check());
  }

  /** The targets have changed. */
  #offered() {
    const { frame } = this.controller;
    if (this.#showing || !frame) return;
    const picker = this.#picker;
    const wanted = picker.forward() ?? picker.onward();
    /** @type {Spot[]} */
    const offered = picker.controls.spots;
    const spots = offered.filter(({ id }) => wanted.has(id));
    const pointed = this.#pointers.show(frame, spots);
    if (frame !== this.#answered) this.#zoom.follow(spots, pointed);
    this.#guard.check(); // after every change, because it lays the page out
    this.#keyboard.offerFocus(frame);
  }

  /** @param {Move | { text: string | null }} move With `text`, it is one meaning of what was typed. */
  #play(move) {
    if ("text" in move) return this.#entry.choose(move);
    if (!this.controller.live) this.notices.clear();
    this.controller.play(move); // early, so that Python works while the page does
    if (!this.controller.live) {
      this.#answered = this.controller.frame;
      this.root.focus({ preventScroll: true });
      this.#picker.withdraw();
    }
    this.#reasons.say("");
  }

  /** @type {(label: string, target: string, art: string | false, act: () => void, isFirst?: boolean) => HTMLElement} */
  #coverButton(label, target, art, act, isFirst = true) {
    const press = () => {
      this.root.focus({ preventScroll: true });
      act();
    };
    return setFace(button("", press, { class: isFirst && "rnd-primary", "data-target": target }), label, art);
  }

  /** @type {(seat: Frame["seats"][number], children: boolean) => void} */
  #coverWithCurtain({ name, badge }, children) {
    const face = `<g transform="scale(5)">${badge}</g>`;
    const lift = this.#coverButton(`I am ${name}`, "curtain", children && face, () => this.controller.liftCurtain());
    this.#display.cover(`Only ${name} may look now.`, lift);
    // The second half of a double touch must not lift the curtain that its first half lowered.
    if (lift.isConnected) holdControl(lift);
  }

  /** @param {Frame} frame */
  #coverWhileStopped({ children }) {
    const { question, clock } = this.controller;
    this.#picker.offer();
    if (!question) return this.#display.cover(clock.count);
    const buttons = question.answers.map(({ label, target, act }, index) =>
      this.#coverButton(
        label,
        target,
        children && target === "start" && START_ICON,
        () => {
          this.#panels.close();
          this.notices.clear();
          act();
        },
        index === 0,
      ),
    );
    this.#display.cover(question.text, ...buttons);
  }

  /** @type {(frame: Frame, betterAction: number | null) => void} */
  #showPast(frame, betterAction) {
    this.#display.show({ ...frame, over: true }, null, { pace: Math.min(this.controller.pace, 0.5) });
    this.#zoom.show(frame);
    this.#picker.mark(frame, betterAction);
    this.#pad.show(frame.pad);
  }
}
