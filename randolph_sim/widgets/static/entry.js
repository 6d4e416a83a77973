// The box for typed input. It knows no rules: the view reads the text, and may offer several meanings to touch.
import { html, setText } from "./dom.js";

const CANCEL = { id: "entry-cancel", label: "Cancel", primary: false, key: "", hold: false };

export class Entry {
  constructor(board) {
    this.board = board;
    // No spelling aids: in a word game they would give answers away.
    const plain = { autocomplete: "off", autocorrect: "off", autocapitalize: "characters", spellcheck: "false" };
    this.box = html("input", { name: "entry", maxlength: 200, enterkeyhint: "go", ...plain, oninput: () => this.withdraw() });
    this.submit = html("button", { type: "submit" });
    this.remark = html("p", { class: "rnd-remark", role: "alert" });
    const onsubmit = (event) => {
      event.preventDefault();
      // An empty box may mean something, so the second half of a double click must not send it.
      if (!this.repeated) this.send(this.box.value);
      this.repeated = false;
    };
    this.submit.addEventListener("click", (event) => (this.repeated = event.detail > 1));
    this.node = html("form", { class: "rnd-entry", hidden: true, onsubmit }, this.box, this.submit, this.remark);
    this.box.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.withdraw();
      if (event.key === "Enter" && event.repeat) event.preventDefault();
    });
  }

  show(entry, changed) {
    if (changed) this.say();
    // A choice outlives a frame that only repeats the position, such as a hint's.
    if (changed) this.choices = null;
    else if (this.choices) this.board.offer(this.choices);
    const arrives = entry && this.node.hidden;
    this.node.hidden = !entry;
    if (!entry) {
      // What one player has typed is not for the next to see.
      this.box.value = "";
      return;
    }
    this.box.setAttribute("aria-label", entry.label);
    this.box.placeholder = entry.placeholder;
    setText(this.submit, entry.submit);
    if (arrives && this.typist && [this.board.root, document.body].includes(document.activeElement)) this.focus();
  }

  // A letter that is typed anywhere on the board goes into the box.
  takes(event) {
    if (!this.node.hidden && /^[\p{L}\p{N}]$/u.test(event.key)) this.box.focus({ preventScroll: true });
  }

  // On a phone the focus would raise a keyboard over the board.
  focus() {
    if (!matchMedia("(pointer: coarse)").matches) this.box.focus({ preventScroll: true });
    else if (document.activeElement === this.box) this.box.blur();
  }

  // The player has touched one of the meanings, or Cancel.
  choose({ text }) {
    this.withdraw();
    if (text !== null) this.send(text);
    else this.focus();
  }

  withdraw() {
    this.say();
    if (this.choices) this.board.offer();
    this.choices = null;
  }

  say(text = "", isError = false) {
    setText(this.remark, text);
    this.remark.classList.toggle("rnd-error", isError);
  }

  send(text) {
    this.withdraw();
    this.typist = true;
    const onDone = ({ refusal, choices }) => {
      this.focus();
      if (refusal) return this.say(refusal, true);
      if (!choices) return void (this.box.value = "");
      const cancel = { text: null, path: [CANCEL.id] };
      this.choices = { ...choices, moves: [...choices.moves, cancel], buttons: [...choices.buttons, CANCEL] };
      this.board.offer(this.choices);
      this.say("That can go in more than one place. Touch the one that you mean.");
    };
    this.board.enter(text, onDone);
  }
}
