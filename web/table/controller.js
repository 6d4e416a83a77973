// @ts-check
// Runs a board whose game and clock are the server's. Frames come unasked. It uses no DOM.
import { Controller } from "../board/controller.js";
import { absence, listed, peopled } from "./words.js";

/** @import { Frame, Log, Move, Question, Screen, Timers } from "../board/types.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Sight } from "./types.js" */

export class TableController extends Controller {
  keepsTime = false;
  /** @type {Sight | undefined} */
  #sight = undefined;
  #seenAt = 0;
  /** @type {number | null | undefined} The action that the server is repeating for this seat, if that is known. */
  #held = undefined;
  #connection;
  #timers;
  #screen;
  #goToRematch;

  /** @param {{ connection: Connection, timers: Timers, screen: Screen, goToRematch: (id: string) => void }} parts */
  constructor({ connection, timers, screen, goToRematch }) {
    /** @type {import("../board/types.js").Channel} */
    const channel = {
      get busy() {
        return connection.busy;
      },
      // A board expects each reply to bring the frame, which is here already.
      ask: (compose, onReply) => {
        const message = compose();
        const answer = (/** @type {import("../board/types.js").Reply} */ reply) => {
          const look = reply.look && this.#sight && peopled(reply.look, this.#sight);
          onReply({ ...reply, ...this.#present(), look });
        };
        if (message.type === "sync") queueMicrotask(() => answer({}));
        else connection.ask(message, answer);
      },
    };
    super({ channel, timers, screen, settings: { get: () => null, set() {} } });
    this.#connection = connection;
    this.#timers = timers;
    this.#screen = screen;
    this.#goToRematch = goToRematch;
  }

  get canPause() {
    return this.timed && this.#seat !== null;
  }

  get allowsHints() {
    return Boolean(this.#sight?.room.hints) && this.#seat !== null;
  }

  get againLabel() {
    return this.#sight?.room.rematch ? "Go to the rematch" : this.#sight?.you.isHost ? "Offer a rematch" : "";
  }

  /** @returns {Question | undefined} */
  get question() {
    const sight = this.#sight;
    if (!sight || sight.result) return undefined;
    const text = this.#connection.problem || sight.room.trouble;
    if (text) return { text, answers: [] };
    if (sight.room.undo.length) return this.#undoQuestion(sight);
    const { running, count, pausedBy, seats } = sight.clock;
    if (!this.timed || running || count) return undefined;
    const stopped = pausedBy ? `${pausedBy} has stopped the clock.` : "The clock is stopped.";
    if (pausedBy === null) return { text: absence(sight, seats) || stopped, answers: [] };
    const start = { label: "Start the clock", target: "start", act: () => this.startClock() };
    return { text: stopped, answers: this.#seat === null ? [] : [start] };
  }

  get #seat() {
    return this.#sight?.you.seat ?? null;
  }

  /** @type {(sight: Sight, log: Omit<Log, "key"> | null, isFirst: boolean) => void} */
  see(sight, log, isFirst) {
    const before = this.#sight;
    [this.#sight, this.#seenAt, this.pace] = [sight, this.#timers.now(), sight.room.pace];
    this.record = sight.result?.record;
    Object.assign(this.clock, { running: sight.clock.running, count: sight.clock.count });
    if (this.hinting && !this.allowsHints) this.toggleHints();
    // Any frame would close the review.
    if (before?.result) return this.announce("offers");
    const jumps = isFirst || !before || before.you.seat !== sight.you.seat;
    const form = { ...sight.game, hasLesson: false, puzzles: 0 };
    this.receive({ type: jumps ? "join" : (sight.played ?? "sync") }, { ...this.#present(), log, form });
    if (!this.live || !this.clock.running || jumps) this.#held = undefined;
    else if (sight.revision !== before.revision) this.#sendHeld();
  }

  /** @param {Move} move */
  play(move) {
    if (this.live) this.#sendInput(move.action, false);
    else this.request({ type: "move", action: move.action });
  }

  /** @type {Controller["enter"]} */
  enter(text, onDone) {
    this.request({ type: "enter", text }, onDone);
  }

  undo() {
    this.request({ type: "undo" });
  }

  playAgain() {
    const offered = this.#sight?.room.rematch;
    if (offered) this.#goToRematch(offered);
    else this.request({ type: "rematch" }, ({ table }) => this.#goToRematch(table));
  }

  startClock() {
    this.request({ type: "resume" });
  }

  pause() {
    this.request({ type: "pause" });
  }

  /** A panel, or a look elsewhere, must not stop everyone's game. The page reports a hidden tab itself. */
  holdClock() {}

  lookAway() {}

  #present() {
    const sight = /** @type {Sight} */ (this.#sight);
    const frame = peopled(/** @type {Frame} */ (sight.frame), sight);
    const leftMs = Math.max(
      0,
      (sight.clock.leftMs ?? 0) - (sight.clock.running ? this.#timers.now() - this.#seenAt : 0),
    );
    return { frame: { ...frame, timer: frame.timer && { ...frame.timer, leftMs } }, revision: sight.revision };
  }

  #sendHeld() {
    const offered = this.frame?.moves ?? [];
    const held = this.#screen.heldMoves().findLast(({ action }) => offered.some((move) => move.action === action));
    const action = held?.action ?? null;
    if (action === this.#held || !this.#sight?.clock.seats.includes(this.#seat ?? -1)) return;
    this.#held = action;
    this.#sendInput(action, true);
  }

  /** @type {(action: number | null, held: boolean) => void} */
  #sendInput(action, held) {
    // What was refused as late is sent again with the next frame.
    this.#connection.ask({ type: "input", action, held, revision: this.#sight?.revision }, ({ stale, error }) => {
      if (stale) this.#held = undefined;
      if (error) this.#screen.refuse(error);
    });
  }

  /** @type {(sight: Sight) => Question} */
  #undoQuestion({ room: { undo, seats } }) {
    const seat = this.#seat;
    const refuse = () => this.request({ type: "refuse" });
    if (seat !== null && undo.includes(seat)) {
      const awaited = seats
        .filter(({ person }, number) => person && !undo.includes(number))
        .map(({ person }) => person);
      const text = `Waiting for ${listed(awaited)} to agree to take the last move back.`;
      return { text, answers: [{ label: "Play on instead", target: "refuse", act: refuse }] };
    }
    const answers = [
      { label: "Agree", target: "agree", act: () => this.undo() },
      { label: "Refuse", target: "refuse", act: refuse },
    ];
    return { text: `${seats[undo[0]].person} asks to take the last move back.`, answers: seat === null ? [] : answers };
  }
}
