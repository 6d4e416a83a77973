// The board's toolbar, with its panels for set-up, loading and links, and its notices.
import { button, html, setText } from "./dom.js";
import { download, readTextFile } from "./files.js";
import { GameList } from "./game_list.js";
import { Review } from "./review.js";
import { SetupForm, field, select } from "./setup.js";
import { listChooser } from "./wordlists.js";

const SLOW = 1.8;
const PACES = [[0.01, "Instant"], [0.35, "Fast"], [1, "Normal"], [SLOW, "Slow"]];
const spoiler = (record) => JSON.parse(record).note ?? "";

export class Tools {
  constructor(board) {
    this.board = board;
    this.notice = html("div", { class: "rnd-notice", role: "alert" });
    this.warning = html("p", { class: "rnd-warning", role: "alert" });
    this.panel = html("div", { class: "rnd-panel" });
    this.undo = button("Undo", () => board.command("undo"));
    this.hint = button("Hint", () => board.toggleHints(), { "aria-pressed": false });
    this.pause = button("Pause", () => board.pause(), { hidden: true });
    this.slow = button("Slow", () => this.toggleSlow(), { hidden: true, "aria-pressed": `${board.pace === SLOW}` });
    this.review = button("Review the game", () => this.toggleReview(), { hidden: true });
    this.past = html("div", { class: "rnd-past" });
    this.export = button("", () => this.saveInNotation(), { hidden: true });
    const fresh = button(board.spec.puzzles ? "Next puzzle" : "New game", () => board.replaceGame({ type: "new" }));
    const all = [
      fresh,
      button("Set-up", () => this.toggle("setup", () => this.setupPanel())),
      this.undo,
      this.hint,
      this.pause,
      this.slow,
      document.querySelector("section#rules") && html("a", { class: "rnd-link", href: "#rules" }, "Rules"),
      button("Save", () => this.save()),
      this.export,
      button("Load", () => this.toggle("load", () => this.loadPanel())),
      button("Link", () => this.toggle("link", () => this.linkPanel())),
    ];
    this.bar = html("div", { class: "rnd-tools" }, ...(board.spec.puzzles ? [fresh, this.undo, this.hint] : all));
  }

  say(text, { isError = false, action = null } = {}) {
    this.notice.classList.toggle("rnd-error", isError);
    const close = button("×", () => this.say(), { "aria-label": "Dismiss", class: "rnd-dismiss" });
    this.notice.replaceChildren(...(text ? [html("p", {}, text), action, close].filter(Boolean) : []));
  }

  // Unlike a notice, it stays for as long as it is true.
  warn(text) {
    setText(this.warning, text);
  }

  askForList(text, retry, wanted) {
    const chooser = listChooser("missing-list", this.board.channel, retry, (problem) => this.askForList(problem, retry, wanted), wanted);
    this.refuse(text, field("The word list", chooser));
  }

  refuse(text, action = null) {
    this.say(text, { isError: true, action });
    this.notice.scrollIntoView({ block: "nearest" });
  }

  toggle(name, build) {
    this.open = this.open === name ? null : name;
    this.list?.close();
    // The board's keys must outlive the control that had the focus.
    if (this.panel.contains(document.activeElement)) this.board.root.focus({ preventScroll: true });
    this.panel.replaceChildren(...(this.open ? build() : []));
    if (!this.open) return;
    this.board.pause();
    this.panel.firstChild.scrollIntoView({ block: "nearest" });
  }

  close() {
    if (this.open) this.toggle(this.open);
  }

  toggleSlow() {
    this.board.setPace(this.board.pace === SLOW ? 1 : SLOW);
    // Space and Enter belong to the game again.
    if (this.board.ticker.running) this.board.root.focus({ preventScroll: true });
  }

  showPace() {
    this.slow.setAttribute("aria-pressed", this.board.pace === SLOW);
    const chooser = this.panel.querySelector("[name=pace]");
    if (chooser) chooser.value = this.board.pace;
  }

  toggleReview() {
    if (this.reviewing) return this.board.request({ type: "sync" });
    this.reviewing = new Review(this.board);
    this.past.append(this.reviewing.node);
    this.review.textContent = "Close the review";
  }

  endReview() {
    this.reviewing?.close();
    this.reviewing = null;
    this.review.textContent = "Review the game";
  }

  setupPanel() {
    const { board } = this;
    const occupants = ["human", ...board.form.bots];
    const form = new SetupForm(structuredClone(board.form), { occupants, newcomer: "normal", channel: board.channel, onError: (text) => this.refuse(text) });
    const start = button("Start this game", () => board.replaceGame({ type: "new", setup: form.setup }), { class: "rnd-primary" });
    const pace = field("Pace", select("pace", PACES, board.pace, (value) => board.setPace(Number(value))));
    return [form.node, html("div", { class: "rnd-row" }, start, pace)];
  }

  loadPanel() {
    const load = (text) => this.board.replaceGame({ type: "load", text });
    const onchange = ({ target }) => {
      readTextFile(target.files[0], this.board.channel).then(load, (error) => this.refuse(error.message));
      target.value = "";
    };
    const pasted = html("input", { name: "link", autocomplete: "off" });
    const { board } = this;
    const summarise = (text) =>
      new Promise((resolve) =>
        board.channel.ask(
          () => ({ type: "summary", text }),
          (reply) => {
            resolve(reply);
            board.proceed();
          },
        ),
      );
    this.list = new GameList({
      slug: board.spec.game,
      title: ({ record }) => board.form.title + (record === board.record ? " (on the board)" : ""),
      opener: (saved, label) => button(label, () => board.openSaved(saved, Boolean(saved.progress?.over)), { class: "rnd-primary" }),
      summarise,
    });
    this.list.listed.then(() => this.open === "load" && this.panel.scrollIntoView({ block: "nearest" }));
    const everything = document.querySelector('a[href$="my-games.html"]');
    if (everything) this.list.tools.append(html("a", { class: "rnd-link", href: everything.href }, "All my games"));
    return [
      html(
        "div",
        { class: "rnd-row" },
        field("A saved game", html("input", { name: "record", type: "file", onchange })),
        field("Or paste a link", pasted),
        button("Open the link", () => load(pasted.value)),
      ),
      this.list.node,
    ];
  }

  save() {
    this.board.request({ type: "sync" }, ({ record }) => {
      download(`${this.board.spec.game}.json`, record);
      this.say(`The record is saved. ${spoiler(record)}`);
    });
  }

  offerNotation(notation) {
    this.export.hidden = !notation;
    if (notation) this.export.textContent = `Save ${notation.name}`;
  }

  saveInNotation() {
    const { board } = this;
    board.request({ type: "export" }, ({ exported }) => download(board.spec.game + board.form.notation.suffix, exported));
  }

  linkPanel() {
    this.address = html("input", { name: "address", readonly: true, onfocus: () => this.address.select() });
    this.linkField = field("", this.address);
    const row = html("div", { class: "rnd-row rnd-share" });
    this.showLink(() => {
      row.append(this.linkField, button("Copy", () => this.copyLink()));
      row.scrollIntoView({ block: "nearest" });
      this.copyLink();
    });
    return [row];
  }

  async copyLink() {
    try {
      await navigator.clipboard.writeText(this.address.value);
      this.say("The link is copied.");
    } catch {
      // On plain http a page has no clipboard.
      this.say("This page may not copy for you. The link is selected in the box: copy it from there.");
      this.address.focus({ preventScroll: true });
    }
  }

  showLink(onShown) {
    if (this.open !== "link") return;
    this.board.request({ type: "link" }, ({ link, record }) => {
      const page = new URL(location.href);
      page.hash = "";
      page.searchParams.delete("token"); // a Jupyter server's password must not travel with a game
      this.address.value = page.href + link;
      setText(this.linkField.firstChild, `This link reopens the game as it stands now. ${spoiler(record)}`);
      onShown?.();
    });
  }
}
