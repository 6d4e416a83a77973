// @ts-check
// One screen's visit to a table: first its lobby, and then its board.
import { html, rootIn, setText } from "#static/dom.js";
import { Notices } from "../board/notices.js";
import { registerPanel } from "../board/panels.js";
import { Speaker } from "../board/speaker.js";
import { timers } from "../board/timers.js";
import { BoardView } from "../board/view.js";
import { storageFault } from "../storage/database.js";
import { Memory } from "../storage/memory.js";
import { addGames } from "../storage/saved_games.js";
import { Connection } from "./connection.js";
import { TableController } from "./controller.js";
import { entrance } from "./entrance.js";
import { Invitation } from "./invitation.js";
import { Lobby } from "./lobby.js";
import { tableMenu } from "./menu.js";
import { NameForm } from "./name_form.js";
import { Seats } from "./seats.js";
import { keepToken, tokenFor } from "./tokens.js";
import { Turns } from "./turns.js";
import { playersOf } from "./words.js";

/** @import { Ask, Sight } from "./types.js" */

const TOAST_MS = 4000;

export class Visit {
  #signal = new AbortController().signal;
  #speaker = new Speaker(document.body, this.#signal);
  #notices = new Notices();
  #turns = new Turns();
  #toast = html("p", { class: "rnd-toast", role: "status" });
  #problem = html("p", { class: "rnd-problem", role: "alert" });
  /** @type {TableController | undefined} */
  #controller = undefined;
  /** @type {Sight | undefined} */
  #before = undefined;
  #cancelToast = () => {};
  #page;
  #server;
  #id;
  #token;
  #connection;
  #naming;
  #seats;
  #invitation;
  #lobby;

  /** @param {{ page: HTMLElement, server: string, id: string, token?: string }} table */
  constructor({ page, server, id, token }) {
    this.#page = page;
    this.#server = server;
    this.#id = id;
    this.#token = tokenFor(server, id) ?? token; // so that no link can take this browser's seat from it
    const address = new URL(`sockets/${id}`, server).href.replace(/^http/, "ws");
    const connection = new Connection(() => new WebSocket(address), timers, {
      hello: () => ({ token: this.#token, hidden: document.hidden }),
      onSight: this.#see.bind(this),
      onNews: this.#hear.bind(this),
      onBreak: () => this.#showBreak(),
    });
    this.#connection = connection;
    /** @type {Ask} */
    const quietly = (message) => new Promise((resolve) => connection.ask(message, resolve));
    /** @type {Ask} */
    const ask = async (message) => {
      const reply = await quietly(message);
      if (reply.error) this.#say(reply.error);
      return reply;
    };
    this.#naming = new NameForm((message) => {
      this.#keepToken(id); // first, in case the answer is lost
      return quietly(message);
    });
    this.#seats = new Seats(ask);
    this.#invitation = new Invitation(ask, (text) => this.#say(text));
    this.#lobby = new Lobby({ naming: this.#naming, seats: this.#seats.node, invitation: this.#invitation.node }, ask);

    document.addEventListener("visibilitychange", () => {
      connection.tell({ type: "hidden", hidden: document.hidden });
      connection.open();
    });
    window.addEventListener("online", () => connection.open());
    for (const type of ["offline", "pagehide"]) window.addEventListener(type, () => connection.drop());
    document.body.append(this.#problem, this.#toast);
    connection.open();
  }

  /** @type {import("./connection.js").Listener["onSight"]} */
  #see(sight, log, isFirst) {
    const { game, room, you, frame, result } = sight;
    const before = this.#before;
    this.#before = sight;
    if (!before) this.#page.replaceChildren(this.#lobby.node);
    if (isFirst && document.hidden) this.#connection.tell({ type: "hidden", hidden: true });
    setText(this.#problem, "");
    if (room !== before?.room || you !== before.you || game !== before.game || result !== before.result) {
      for (const part of [this.#lobby, this.#naming, this.#seats]) part.show(sight);
      if (you.isHost || you.seat !== null) this.#keepToken(this.#id);
    }
    if (!frame && isFirst) this.#invitation.fetch(room.code);
    if (frame) {
      this.#controller ??= this.#mountBoard(sight);
      this.#controller.see(sight, log, isFirst);
      this.#tellOfSeat(sight, before);
    }
    if (result && !before?.result) this.#keepGame({ game: game.slug, players: playersOf(sight), ...result });
    if (before?.room.undo.length && before.frame && frame && frame.ply < before.frame.ply)
      this.#say("The move is taken back.");
    if (room.rematch && before?.room.rematch === "" && !you.isHost) this.#say("The host offers a rematch.");
    if (this.#turns.begins(sight) || (frame && before && !before.frame)) this.#speaker.play("turn");
    const title = `${this.#turns.isOwn ? "● Your turn: " : ""}${game.title} — Randolph`;
    if (document.title !== title) document.title = title;
  }

  /** @param {import("../board/types.js").Reply} news */
  #hear({ token, reaction, refusedBy, error }) {
    this.#token = token ?? this.#token;
    if (reaction) this.#say(html("bdi", {}, reaction.name), `: ${reaction.text}`);
    if (refusedBy) this.#say(`${refusedBy} wants the move to stand.`);
    if (error) this.#say(error);
  }

  #showBreak() {
    const { problem, isGone, sight } = this.#connection;
    if (isGone) {
      keepToken(this.#server, this.#id);
      this.#page.replaceChildren(entrance(this.#server, problem));
    } else if (this.#controller && !sight?.result) this.#controller.proceed();
    else setText(this.#problem, problem);
  }

  /** @param {Sight} sight */
  #mountBoard({ game: { slug } }) {
    const parts = [this.#naming.node, this.#seats.node, this.#invitation.node];
    for (const part of parts) part.remove();
    registerPanel({
      label: "Players",
      place: "toolbar",
      build: () => {
        this.#notices.clear();
        this.#invitation.fetch(this.#connection.sight?.room.code ?? "");
        return parts;
      },
    });
    const board = { slug, puzzles: false, notices: this.#notices, tab: new Memory(null), signal: this.#signal };
    const own = { menu: tableMenu(this.#connection), speaker: this.#speaker };
    const goToRematch = (/** @type {string} */ id) => {
      this.#keepToken(id);
      location.assign(`?table=${id}#token=${this.#token}`);
    };
    const view = new BoardView(
      { root: rootIn(this.#page, "data-randolph", { game: slug }), ...board, ...own },
      (screen) => new TableController({ connection: this.#connection, timers, screen, goToRematch }),
    );
    view.root.classList.add("rnd-together");
    return /** @type {TableController} */ (view.controller);
  }

  /** @type {(sight: Sight, before: Sight | undefined) => void} */
  #tellOfSeat({ you }, before) {
    if (before?.frame && you === before.you) return;
    const lost = typeof before?.you.seat === "number" && you.seat === null;
    if (lost) this.#notices.say("You no longer have a seat, and are watching.");
    else if (you.maySit) this.#notices.say("A seat is free.", this.#naming.node);
    else this.#notices.clear();
    if (you.seat === null && !you.maySit && !before) this.#say("You are watching this game.");
  }

  /** @param {{ game: string, players: string, record: string }} finished */
  #keepGame(finished) {
    addGames([{ ...finished, savedAt: Date.now() }], []).catch((error) =>
      this.#notices.warn(`${storageFault(error)}, so this game is not in My games. Save it from the menu.`),
    );
  }

  /** @param {string} id */
  #keepToken(id) {
    const { sight } = this.#connection;
    if (!sight || !this.#token) return;
    const note = `${sight.result ? "Finished" : sight.frame ? "In progress" : "Not started"} · ${playersOf(sight)}`;
    keepToken(this.#server, id, { token: this.#token, title: sight.game.title, note });
  }

  /** @param {...(string | Element)} words */
  #say(...words) {
    (document.fullscreenElement ?? document.body).append(this.#toast);
    this.#toast.replaceChildren(...words);
    this.#cancelToast();
    this.#cancelToast = timers.after(TOAST_MS, () => this.#toast.replaceChildren());
  }
}
