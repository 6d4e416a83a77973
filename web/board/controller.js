// @ts-check
// Runs a board, with no rules and no DOM: sends what people do, hands frames to a screen, and keeps Python's time.
import { Clock } from "./clock.js";
import { Countdown } from "./countdown.js";

/** @import { Channel, Form, Frame, GameStore, Message, Move, OnReply, Reply } from "./types.js" */
/** @import { Screen, Settings, TimeLeft, Timers, Topic } from "./types.js" */

const SETTLE_MS = 150;
const FOLLOWER_LAG_MS = 2000;
const SLOW_TICK_MS = 1000;
const LESSON_CHANGES = ["lesson", "puzzle", "leave"];
const JUMPS = ["open", "new", "load", "lift", "retry", "join", ...LESSON_CHANGES];
const PLAYS = ["move", "enter", "step", "tick", "timeout"];
const AUTOMATIC = ["step", "tick", "timeout", "hint"];

export class Controller {
  /** @type {Frame | undefined} */
  frame = undefined;
  /** @type {Form | undefined} */
  form = undefined;
  /** @type {string | undefined} */
  record = undefined;
  /** @type {import("../storage/saved_games.js").Progress | undefined} */
  progress = undefined;
  hinting = false;
  /** Otherwise a server does: it steps, ticks and calls time. */
  keepsTime = true;

  /** @type {number | undefined} */
  #revision = undefined;
  /** @type {number | undefined} */
  #hintedAt = undefined;
  /** @type {Map<number, number>} Each seat's action for the next tick. */
  #inputs = new Map();
  #following = false;
  #clockHeld = false;
  #stepAt = 0;
  #cancelNext = () => {};
  #topics = new EventTarget();
  #channel;
  #timers;
  #settings;
  #store;
  #screen;
  #countdown;

  /**
   * With no `store`, as on a board of puzzles, games are not kept and there is no way back to one.
   * @param {{ channel: Channel, timers: Timers, settings: Settings, store?: GameStore, screen: Screen }} parts
   */
  constructor({ channel, timers, settings, store, screen }) {
    this.#channel = channel;
    this.#timers = timers;
    this.#settings = settings;
    this.#store = store;
    this.#screen = screen;
    this.pace = Number(settings.get("pace")) || 1;
    this.clock = new Clock(timers, () => this.proceed());
    this.#countdown = new Countdown(timers, this.clock, (time) => this.#timePassed(time));
  }

  get live() {
    return this.frame?.next.kind === "tick";
  }

  /** Live, and too quick for a hint or for a move that does not wait for its tick. */
  get racing() {
    return this.live && (this.frame?.next.ms ?? 0) < SLOW_TICK_MS;
  }

  get timed() {
    return this.live || Boolean(this.frame?.timer);
  }

  get canPause() {
    return this.timed;
  }

  get allowsHints() {
    return true;
  }

  get againLabel() {
    return "Play again";
  }

  /**
   * What covers the board, unless that is the curtain or a count-in.
   * @returns {import("./types.js").Question | undefined}
   */
  get question() {
    if (!this.timed || this.clock.running || this.clock.count) return undefined;
    const start = { label: "Start the clock", target: "start", act: () => this.startClock() };
    return { text: "The clock is stopped.", answers: [start] };
  }

  get #tickMs() {
    return (this.frame?.next.ms ?? 0) * Math.max(1, this.pace);
  }

  /** A lesson plays a race's ticks as steps. This is their length, or null at any other time. */
  get #replayMs() {
    const { ticking, ms = 0 } = this.frame?.next ?? {};
    return ticking && ms < SLOW_TICK_MS ? ms * this.pace : null;
  }

  /** @type {(topic: Topic, listener: () => void, signal?: AbortSignal) => void} */
  watch(topic, listener, signal) {
    this.#topics.addEventListener(topic, listener, { signal });
  }

  async open() {
    this.request({ type: "open", saved: await this.#store?.resume() });
  }

  close() {
    this.#stopClock();
    this.#countdown.set(null);
    this.#cancelNext();
  }

  /** @param {string} cause */
  fail(cause) {
    this.#cancelNext();
    this.#screen.fail(cause);
  }

  /**
   * A notebook can show one board twice. The view that was touched last keeps the time and saves the game.
   * @param {Reply} reply To another view's request.
   */
  overhear(reply) {
    if (!(reply.revision > (this.#revision ?? Infinity))) return;
    this.#following = true;
    this.#stopClock();
    if (!this.#channel.busy) this.request({ type: "sync" });
  }

  /**
   * Sends a message whose reply brings a frame. `onDone` is not called if it is refused or stale.
   * @param {Message} message
   * @param {OnReply} [onDone]
   */
  request(message, onDone) {
    // A move answers the position that was on the screen. Undo takes back whatever is last when its turn comes.
    const seen = this.#revision;
    const revision = () => (message.type === "undo" ? this.#revision : seen);
    this.#cancelNext();
    this.#channel.ask(
      () => ({ revision: revision(), ...message, ...this.#screen.known() }),
      (reply) => this.receive(message, reply, onDone),
    );
  }

  /**
   * Sends a message that leaves the game alone, such as a piece of a file.
   * @type {Channel["ask"]}
   */
  ask(compose, onReply) {
    this.#channel.ask(compose, (reply) => {
      onReply(reply);
      this.#schedule();
    });
  }

  /**
   * The same, for a question about the game on the board.
   * @type {Channel["ask"]}
   */
  askAboutGame(compose, onReply) {
    this.ask(() => ({ ...compose(), ...this.#screen.known(), revision: this.#revision }), onReply);
  }

  /** @param {Move} move */
  play({ seat, action }) {
    if (!this.live) {
      this.#attend();
      return this.request({ type: "move", action });
    }
    this.#inputs.set(seat, action);
    // A bid must not hang for a second. The tick after it is that much later, so the clock keeps time.
    if (!this.racing && this.clock.untilTick() <= this.#tickMs && !this.#channel.busy) this.#tick();
  }

  /** @type {(text: string, onDone: OnReply) => void} */
  enter(text, onDone) {
    this.#attend();
    this.request({ type: "enter", text }, onDone);
  }

  /** @param {OnReply} [onDone] */
  undo(onDone) {
    this.#stopClock();
    this.#following = false;
    this.request({ type: "undo" }, onDone);
  }

  playAgain() {
    this.replaceGame({ type: "new" });
  }

  liftCurtain() {
    this.#following = false;
    this.request({ type: "lift" });
  }

  /**
   * Starts or loads another game, and offers the way back to one that was in progress.
   * @type {(message: Message, onDone?: () => void) => void}
   */
  replaceGame(message, onDone) {
    /** @type {string | undefined} */
    let left;
    // In live play the last record may be some ticks old.
    this.request({ type: "sync" }, () => {
      if (this.#store && this.progress?.moves && !this.frame?.over) left = this.record;
    });
    this.switchGame(message, () => {
      onDone?.();
      if (!left || left === this.record) return;
      this.#screen.offerWayBack(() => this.replaceGame({ type: "load", text: left }));
    });
  }

  /**
   * The same without the offer, for a lesson, or for a reader who is choosing among their saved games.
   * @type {(message: Message, onDone?: OnReply) => void}
   */
  switchGame(message, onDone) {
    this.announce("replacing");
    this.request(message, (reply) => {
      this.announce("replaced");
      onDone?.(reply);
    });
  }

  startClock() {
    this.#attend();
    if (this.live) return this.clock.startTicks(this.#tickMs);
    this.#hintedAt = undefined;
    this.proceed();
  }

  pause() {
    const ran = this.clock.running || this.clock.count;
    this.#stopClock();
    if (ran && this.timed) this.request({ type: "sync" });
  }

  /** Nobody can see the board. */
  lookAway() {
    this.pause();
  }

  /**
   * Pauses, and until `signal` ends the hold, not even a move starts the clock.
   * @param {AbortSignal} signal
   */
  holdClock(signal) {
    this.#clockHeld = true;
    signal.addEventListener("abort", () => {
      this.#clockHeld = false;
    });
    this.pause();
  }

  toggleHints() {
    this.hinting = !this.hinting;
    this.#hintedAt = undefined;
    this.announce("hinting");
    this.#screen.showHint(null);
    this.proceed();
  }

  /** @param {number} pace A factor on every pause. */
  setPace(pace) {
    this.pace = pace;
    this.#settings.set("pace", `${pace}`);
    this.announce("pace");
  }

  /** @param {Topic} topic */
  announce(topic) {
    this.#topics.dispatchEvent(new Event(topic));
  }

  /** A person has moved, or started the clock. */
  #attend() {
    this.#following = false;
    if (this.#clockHeld) return;
    this.clock.run();
    this.announce("attention");
  }

  #stopClock() {
    this.clock.stop();
    this.#inputs.clear();
  }

  /** @type {(message: Message, reply: Reply, onDone?: OnReply) => void} */
  receive(message, reply, onDone) {
    if (reply.thinking) {
      // Whatever the reader has asked for meanwhile goes first.
      if (!this.#channel.busy) this.request(message, onDone);
      return;
    }
    const begins = message.type === "open" ? !reply.resumed : ["new", "load"].includes(message.type) && !reply.error;
    if (begins || reply.handedOver || reply.practice) this.#begin(message.text, reply.practice ?? message.practice);
    if (LESSON_CHANGES.includes(message.type)) this.#stopClock();
    if (reply.frame) this.#show(message, reply, JUMPS.includes(message.type) || Boolean(reply.handedOver));
    if (reply.handedOver) this.#screen.lessonFinished();
    if (reply.error) this.#report(message, reply);
    else if (!reply.stale) onDone?.(reply);
    // Asking again for what has just failed would fail for ever.
    if (reply.error && AUTOMATIC.includes(message.type)) this.#countdown.set(null);
    else this.proceed();
  }

  /** @type {(message: Message, reply: Reply) => void} */
  #report(message, { error, missingList }) {
    const retry = () => this.replaceGame(message.saved ? { type: "load", text: message.saved } : message);
    if (missingList) this.#screen.askForList(error, retry, missingList);
    else if (this.frame) this.#screen.refuse(error);
    else this.fail(error);
  }

  /** @type {GameStore["begin"]} */
  #begin(source, practice) {
    this.#store?.begin(source, practice);
    this.#following = false;
    this.record = undefined;
    this.#stopClock();
  }

  /** @type {(message: Message, reply: Reply, jump: boolean) => void} */
  #show({ type }, { frame, revision, log, record, progress, form }, jump) {
    const [changed, wasLive, replayedMs] = [revision !== this.#revision, this.live, this.#replayMs];
    const played = changed && !jump && PLAYS.includes(type) ? type : undefined;
    const raced = this.racing || replayedMs !== null;
    this.frame = frame;
    this.#revision = revision;
    this.form = form ?? this.form;
    const replayMs = this.#replayMs;
    const tickMs = wasLive && this.live ? this.#tickMs : (replayMs ?? replayedMs);
    const motion = { pace: jump ? 0 : this.pace, tickMs };
    const liveEnded = wasLive && !this.live && !jump;
    const movingMs = this.#screen.show({ frame, revision, log, changed, played, raced, liveEnded, motion });
    const pauseMs = replayMs ?? Math.max((frame.next.ms ?? 0) * this.pace, movingMs && movingMs + SETTLE_MS);
    // The time that Python takes over a replayed tick is part of it.
    const now = this.#timers.now();
    if (changed) this.#stepAt = replayMs && replayedMs ? Math.max(now, this.#stepAt + pauseMs) : now + pauseMs;
    if (jump) this.#countdown.set(null);
    this.#countdown.set(frame.timer);
    if (progress && record !== this.record) this.#keep(record, progress);
    if (progress && played && frame.over) this.announce("finished");
    // A race that follows a move or a draw is counted in too. Whoever lifts a curtain is ready.
    const begins = this.racing && !wasLive && !jump && this.clock.running;
    if (begins && this.keepsTime) this.clock.startTicks(this.#tickMs, frame.next.countIn);
  }

  /** @type {GameStore["keep"]} */
  #keep(record, progress) {
    this.record = record;
    this.progress = progress;
    if (this.#following) this.#store?.begin(record);
    else this.#store?.keep(record, progress, this.#screen.picture());
    this.announce("record");
  }

  proceed() {
    if (this.frame) this.#screen.settle(this.frame);
    this.#schedule();
  }

  /** Decides what happens next without the reader: a step, a tick or a hint. */
  #schedule() {
    this.#cancelNext();
    if (!this.frame || this.#channel.busy) return;
    const goesOn = this.frame.next.kind === "step" || (this.live && this.clock.running);
    if (goesOn && !this.keepsTime) return;
    if (this.frame.next.kind === "step") {
      const waitMs = this.#stepAt - this.#timers.now() + (this.#following ? FOLLOWER_LAG_MS : 0);
      this.#cancelNext = this.#timers.after(waitMs, () => this.request({ type: "step" }));
    } else if (goesOn) {
      this.#cancelNext = this.#timers.after(this.clock.untilTick(), () => this.#tick());
    } else if (this.hinting && this.frame.canHint && this.#hintedAt !== this.#revision) {
      const askedAt = this.#revision;
      this.request({ type: "hint" }, ({ hint }) => {
        this.#hintedAt = askedAt;
        if (this.hinting && askedAt === this.#revision) this.#screen.showHint(hint);
      });
    }
  }

  #tick() {
    const chosen = new Map(this.#screen.heldMoves().map(({ seat, action }) => [seat, action]));
    const inputs = [...new Map([...chosen, ...this.#inputs])].filter(([seat, action]) =>
      this.frame?.moves.some((move) => move.seat === seat && move.action === action),
    );
    this.#inputs.clear();
    this.clock.ticked(this.#tickMs);
    this.request({ type: "tick", inputs });
  }

  /** @param {TimeLeft | null} time */
  #timePassed(time) {
    this.#screen.showTime(time);
    if (!this.keepsTime || time?.leftMs !== 0 || !this.clock.running) return;
    if (this.#channel.busy || !this.frame?.moves.length) return;
    this.request({ type: "timeout" }, () => this.#screen.timeRanOut());
  }
}
