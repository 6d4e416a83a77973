// The board. It knows no rules: it shows frames, reports touches, and keeps time for the session.
import { Calls } from "./calls.js";
import { Channel } from "./channel.js";
import { AGAIN_ICON, START_ICON, fullScreenButton, setFace } from "./children.js";
import { Display } from "./display.js";
import { button, html, rootIn } from "./dom.js";
import { Entry } from "./entry.js";
import { Memory } from "./memory.js";
import { Hourglass } from "./hourglass.js";
import { NotePad } from "./pad.js";
import { Picker } from "./picker.js";
import { PressGuard, holdControl } from "./press_guard.js";
import { savedGames } from "./saved_games.js";
import { Steering } from "./steering.js";
import { TabGame } from "./tab_game.js";
import { Ticker } from "./ticker.js";
import { Tools } from "./tools.js";
import { Visibility } from "./visibility.js";

const LINK_MARK = "#game=";
const SAVED_MARK = /#(resume|review)=(\w+)$/;
const SETTLE_MS = 150;
const FOLLOWER_LAG_MS = 2000;
const SLOW_TICK_MS = 1000;
const JUMPS = ["open", "new", "load", "lift"];

class Board {
  constructor(model, el) {
    this.spec = model.get("spec");
    this.root = rootIn(el, "data-randolph", this.spec);
    const remember = !this.spec.puzzles && (this.spec.remember || model.get("host") === "static");
    this.memory = new Memory(remember ? `randolph:${location.pathname}:${this.spec.game}` : null);
    this.pace = Number(this.memory.get("pace")) || 1;
    this.display = new Display();
    this.tools = new Tools(this);
    this.tab = this.spec.puzzles ? null : new TabGame(this.spec.game, remember, (text) => this.tools.warn(text));
    this.guard = new PressGuard(this.root);
    this.pad = new NotePad(this.spec.game, (text) => this.tools.warn(text));
    this.calls = new Calls((seat) => this.request({ type: "call", seat }));
    this.buttons = html("div", { class: "rnd-buttons" });
    this.again = button(this.spec.puzzles ? "Next puzzle" : "Play again", () => this.replaceGame({ type: "new" }), { class: "rnd-primary", hidden: true });
    this.picker = new Picker(this.display.stage, this.buttons, (move) => this.play(move), () => this.showing || this.guard.check());
    this.steering = new Steering(this.display.stage);
    this.entry = new Entry(this);
    this.ticker = new Ticker(() => this.proceed());
    this.hourglass = new Hourglass(this.ticker, () => this.timeOut());
    this.channel = new Channel(model, (cause) => this.fail(cause));
    this.channel.onFileSent = () => this.frame && this.proceed();
    this.loading = this.root.appendChild(html("p", { class: "rnd-loading", role: "status" }, "Setting out the pieces…"));
    this.listen(model);
    this.open();
  }

  listen(model) {
    this.leaving = new AbortController();
    const on = (target, name, handler) => target.addEventListener(name, handler, { signal: this.leaving.signal });
    this.root.tabIndex = -1;
    // Keeps JupyterLab's own shortcuts off the board.
    this.root.dataset.lmSuppressShortcuts = "true";
    on(this.root, "keydown", (event) => {
      if (event.target.closest("input, select") || event.ctrlKey || event.metaKey || event.altKey) return;
      this.byKeyboard = true;
      if (this.steering.keyDown(event) || this.picker.keyDown(event) || this.keepsPageStill(event)) event.preventDefault();
      else this.entry.takes(event);
    });
    on(this.root, "pointerdown", () => (this.byKeyboard = false));
    on(window, "keyup", (event) => {
      this.picker.keyUp(event);
      this.steering.keyUp(event);
    });
    on(window, "blur", () => {
      this.picker.held.clear();
      this.steering.clear();
    });
    on(window, "hashchange", () => this.followLink(location.href));
    const overhear = (reply) => reply.client !== this.channel.client && reply.revision > this.revision && this.follow();
    model.on("msg:custom", overhear);
    this.leaving.signal.addEventListener("abort", () => model.off("msg:custom", overhear));
  }

  // A notebook can show one board twice. The view that was touched last keeps the time and saves the game.
  follow() {
    this.following = true;
    this.ticker.stop();
    if (!this.channel.busy) this.request({ type: "sync" });
  }

  // A person has moved, or started the clock.
  act() {
    this.following = false;
    if (this.tools.open) return;
    this.ticker.running = true;
    this.visibility.check();
  }

  // A hand that is early for the start, or late for the finish, is still on the keys.
  keepsPageStill({ key, repeat, target }) {
    const playing = this.ticker.count || (this.live && this.ticker.running) || (repeat && this.steering.keys.size);
    return playing && (key.startsWith("Arrow") || (key === " " && !target.closest("button")));
  }

  close() {
    this.leaving.abort();
    this.channel.close();
    this.tools.close();
    this.ticker.stop();
    this.hourglass.set(null);
    this.display.resizes.disconnect();
    clearTimeout(this.timeout);
  }

  async open() {
    this.request({ type: "open", saved: await this.tab?.resume() });
    this.opened = true;
    // JupyterLab rewrites its address before a widget is shown, so there the link is the address that was loaded.
    const loaded = performance.getEntriesByType("navigation")[0];
    const rewritten = !this.memory.prefix && loaded?.type === "navigate" && !window.randolphLinkFollowed;
    this.followLink(rewritten ? loaded.name : location.href);
  }

  async followLink(address) {
    if (!this.opened || this.spec.puzzles) return;
    const arrive = () => {
      window.randolphLinkFollowed = true;
      // From here on a reload continues the game, and does not go back to the link's position.
      history.replaceState(history.state, "", location.pathname + location.search);
      this.root.scrollIntoView({ block: "nearest" });
    };
    if (address.includes(LINK_MARK)) return this.replaceGame({ type: "load", text: address }, arrive);
    const [, purpose, id] = SAVED_MARK.exec(address) ?? [];
    if (!id) return;
    const saved = (await savedGames(this.spec.game).catch(() => [])).find((game) => game.id === id);
    if (saved) return this.openSaved(saved, purpose === "review", arrive);
    this.request({ type: "sync" }, () => {
      arrive();
      this.tools.refuse("This browser does not have that game. To send a game to another one, use Link or Save.");
    });
  }

  openSaved({ record }, review, onDone = () => this.root.scrollIntoView({ block: "nearest" })) {
    this.request({ type: "load", text: record }, () => {
      this.tools.close();
      this.tools.say();
      if (review && this.frame.over) this.tools.toggleReview();
      onDone();
    });
  }

  fail(cause) {
    clearTimeout(this.timeout);
    const text = `The game cannot run: ${cause}`;
    if (this.frame) this.tools.refuse(text);
    else this.loading.textContent = text;
  }

  get live() {
    return this.frame?.next.kind === "tick";
  }

  get timed() {
    return this.live || Boolean(this.frame?.timer);
  }

  request(message, onDone) {
    const revision = this.revision;
    clearTimeout(this.timeout);
    const compose = () => ({ revision: message.type === "undo" ? this.revision : revision, ...message, ...this.display.known() });
    this.channel.ask(compose, (reply) => {
      if (reply.thinking) {
        // Whatever the reader has asked for meanwhile goes first.
        if (!this.channel.busy) this.request(message, onDone);
        return;
      }
      if (message.type === "open" ? !reply.resumed : ["new", "load"].includes(message.type) && !reply.error) {
        this.tab?.begin(message.text);
        this.following = false;
        this.record = null;
        this.ticker.stop();
      }
      if (reply.frame) this.show(reply, JUMPS.includes(message.type));
      if (reply.missingList) this.tools.askForList(reply.error, () => this.replaceGame(message.saved ? { type: "load", text: message.saved } : message), reply.missingList);
      else if (reply.error) this.frame ? this.tools.refuse(reply.error) : this.fail(reply.error);
      else if (!reply.stale) onDone?.(reply);
      // Asking again for what has just failed would fail for ever.
      const automatic = ["step", "tick", "timeout", "hint"].includes(message.type);
      if (reply.error && automatic) this.hourglass.set(null);
      else if (this.frame) this.proceed();
    });
  }

  command(type) {
    if (type === "undo") this.ticker.stop();
    if (type === "lift") this.root.focus({ preventScroll: true });
    this.following = false;
    this.request({ type });
  }

  replaceGame(message, onDone) {
    const leaving = () => this.progress.moves && !this.frame.over && !this.spec.puzzles && this.record;
    const before = { record: null };
    this.request({ type: "sync" }, () => (before.record = leaving()));
    this.request(message, () => {
      this.tools.close();
      this.tools.say();
      onDone?.();
      if (!before.record || before.record === this.record) return;
      const action = button("Go back to it", () => this.replaceGame({ type: "load", text: before.record }));
      this.tools.say("The game in progress was put aside.", { action });
    });
  }

  play(move) {
    if ("text" in move) return this.entry.choose(move);
    if (this.live) {
      this.ticker.inputs.set(move.seat, move.action);
      // A bid must not hang for a second. The tick after it is that much later, so the clock keeps time.
      if (this.frame.next.ms >= SLOW_TICK_MS && this.ticker.wait() <= this.tickMs() && !this.channel.busy) this.tick();
      return;
    }
    this.root.focus({ preventScroll: true });
    this.picker.offer();
    this.tools.say();
    this.act();
    this.request({ type: "move", action: move.action });
  }

  tick() {
    this.request({ type: "tick", inputs: this.ticker.take(this.frame, [...this.picker.heldMoves(), ...this.steering.take()], this.tickMs()) });
  }

  timeOut() {
    if (this.channel.busy || !this.frame.moves.length) return;
    this.request({ type: "timeout" }, () => {
      this.tools.say("Time ran out.");
      this.picker.holdAll();
    });
  }

  toggleHints() {
    this.hinting = !this.hinting;
    this.hintedAt = null;
    this.tools.hint.setAttribute("aria-pressed", this.hinting);
    this.display.showHint(null);
    this.picker.hint(null);
    this.proceed();
  }

  pause() {
    const ran = this.ticker.running || this.ticker.count;
    this.ticker.stop();
    if (ran && this.timed) this.request({ type: "sync" });
  }

  setPace(pace) {
    this.pace = pace;
    this.memory.set("pace", pace);
    this.tools.showPace();
  }

  tickMs() {
    return this.frame.next.ms * Math.max(1, this.pace);
  }

  show({ frame, revision, log, record, progress, form }, jump) {
    this.showing = true;
    if (!this.frame) this.mount(frame);
    const changed = revision !== this.revision;
    const wasLive = this.live;
    Object.assign(this, { frame, revision, form: form ?? this.form });
    const lasts = this.display.show(frame, log, { pace: jump ? 0 : this.pace, tickMs: wasLive && this.live ? this.tickMs() : null });
    if (changed) {
      this.stepAt = performance.now() + Math.max((frame.next.ms ?? 0) * this.pace, lasts && lasts + SETTLE_MS);
      this.display.showHint(null);
    }
    this.picker.offer(frame, { keepChoice: !changed || this.live });
    if (wasLive && !this.live && !jump) this.picker.holdAll();
    if (jump) this.hourglass.set(null);
    this.hourglass.set(frame.timer);
    this.pad.show(frame.pad);
    this.calls.show(frame.calls);
    this.entry.show(frame.entry, changed);
    this.again.hidden = this.tools.review.hidden = !frame.over;
    this.tools.endReview();
    this.tools.offerNotation(this.form.notation);
    this.tools.undo.disabled = !frame.canUndo;
    // Once shown they stay, or New game and Undo would change places under a finger.
    if (this.timed) this.tools.pause.hidden = false;
    if (this.live) this.tools.slow.hidden = false;
    this.tools.hint.hidden = this.live && frame.next.ms < SLOW_TICK_MS && !frame.canHint;
    this.root.dataset.ply = frame.ply;
    this.root.dataset.revision = revision;
    this.root.dataset.over = frame.over;
    if (record) this.keep(record, progress);
    this.showing = false;
    // A race that follows a move or a draw is counted in too. Whoever lifts a curtain is ready.
    if (this.live && !wasLive && !jump && this.ticker.running && frame.next.ms < SLOW_TICK_MS) this.ticker.start(this.tickMs(), frame.next.countIn);
  }

  // A position from earlier in the game, for the review.
  showPast(frame, betterAction) {
    this.display.show({ ...frame, over: true }, null, { pace: Math.min(this.pace, 0.5) });
    this.picker.mark(frame, betterAction);
    this.pad.show(frame.pad);
  }

  keep(record, progress) {
    if (record === this.record) return;
    Object.assign(this, { record, progress });
    if (this.following) this.tab?.begin(record);
    else this.tab?.keep(record, progress);
    this.tools.showLink();
  }

  mount({ children }) {
    const { display, tools } = this;
    this.root.classList.toggle("rnd-children", children);
    if (children) {
      setFace(this.again, this.again.textContent, AGAIN_ICON);
      tools.bar.append(fullScreenButton(this.root));
    }
    const choices = html("div", { class: "rnd-choices" }, display.tray.node, this.entry.node, this.buttons, this.calls.node, this.again, tools.review, this.hourglass.node);
    const side = html("div", { class: "rnd-side" }, display.puzzle, display.seats, display.status, choices, display.hint, display.log);
    const layout = html("div", { class: "rnd-layout" }, display.board, side, tools.past, this.pad.node, html("div", { class: "rnd-below" }, tools.notice, tools.bar, tools.warning, tools.panel));
    this.root.replaceChildren(layout);
    this.visibility = new Visibility([display.board, choices], () => this.pause(), this.leaving.signal);
  }

  // Decides what happens next without the reader: a step, a tick or a hint.
  proceed() {
    const { frame } = this;
    clearTimeout(this.timeout);
    this.showCover();
    this.tools.pause.disabled = !this.timed;
    this.guard.check();
    if (this.byKeyboard && [this.root, document.body].includes(document.activeElement) && !this.live) {
      // Never the curtain: whoever has just moved may still have a finger on Enter.
      const first = frame.curtain ? null : this.root.querySelector("[data-target], .rnd-choices .rnd-primary:not([hidden])");
      first?.focus({ preventScroll: true });
      const plays = first?.matches("button") || frame.moves.some(({ path }) => `${path}` === first?.key);
      if (plays) this.guard.focused(first);
    }
    if (this.channel.busy) return;
    if (frame.next.kind === "step") {
      this.timeout = setTimeout(() => this.request({ type: "step" }), this.stepAt - performance.now() + (this.following ? FOLLOWER_LAG_MS : 0));
    } else if (this.live && this.ticker.running) {
      this.timeout = setTimeout(() => this.tick(), this.ticker.wait());
    } else if (this.hinting && frame.canHint && this.hintedAt !== this.revision) {
      this.request({ type: "hint" }, ({ hint }) => {
        this.hintedAt = this.revision;
        if (!this.hinting) return;
        this.display.showHint(hint);
        this.picker.hint(hint.action);
      });
    }
  }

  showCover() {
    const { frame, ticker, display } = this;
    this.entry.node.inert = this.timed && !ticker.running;
    this.steering.offer(this.live && (ticker.running || ticker.count) ? frame : undefined);
    const action = (label, id, onclick, art) => setFace(button("", onclick, { class: "rnd-primary", "data-target": id }), label, frame.children && art);
    if (frame.curtain) {
      const face = `<g transform="scale(5)">${frame.seats.find(({ name }) => name === frame.curtain)?.badge ?? ""}</g>`;
      const lift = action(`I am ${frame.curtain}`, "curtain", () => this.command("lift"), face);
      display.cover(`Only ${frame.curtain} may look now.`, lift);
      // The second half of a double touch must not lift the curtain that its first half lowered.
      if (lift.isConnected) holdControl(lift);
    } else if (this.timed && !ticker.running) {
      const start = () => {
        this.root.focus({ preventScroll: true });
        this.tools.say();
        this.tools.close();
        this.act();
        if (this.live) return ticker.start(this.tickMs());
        this.picker.offer(this.frame);
        this.hintedAt = null;
        this.proceed();
      };
      this.picker.offer();
      if (ticker.count) display.cover(`${ticker.count}`);
      else display.cover("The clock is stopped.", action("Start the clock", "start", start, START_ICON));
    } else {
      display.cover();
      if (this.live) this.picker.offer(frame, { keepChoice: true });
    }
  }
}

export default {
  render({ model, el }) {
    const board = new Board(model, el);
    return () => board.close();
  },
};
