// @ts-check
// A cell's code. The page's own highlighted text is editable from the start: so a touch sets the caret and opens a
// phone's keyboard, and no key is lost while CodeMirror is being fetched to take its place.
import { html } from "#static/dom.js";
import { fetchModule } from "./modules.js";

/** @param {Element} block */
export const sourceIn = (block) => (block.textContent ?? "").replace(/\n$/, "");

export class Code {
  /** @type {ReturnType<typeof import("./editor.js").createEditor> | undefined} */
  #editor = undefined;
  #released = Promise.resolve();
  #block;
  #plain;
  #attributes;
  #address;
  #cell;

  /**
   * @param {HTMLElement} block The `pre` that the build wrote.
   * @param {string} label
   * @param {string} address Of the editor's script.
   * @param {{ onTouch(): void, onEdit(): void, onRun(): void, onNoEditor(): void }} cell
   */
  constructor(block, label, address, cell) {
    this.#block = block;
    this.#address = address;
    this.#cell = cell;
    const asTyped = { spellcheck: "false", autocorrect: "off", autocapitalize: "off", translate: "no" };
    this.#attributes = { "aria-label": label, "aria-keyshortcuts": "Shift+Enter", tabindex: "0", ...asTyped };
    const editable = {
      class: "rnd-code",
      contenteditable: "plaintext-only",
      role: "textbox",
      "aria-multiline": "true",
    };
    this.#plain = html("span", { ...editable, ...this.#attributes, oninput: cell.onEdit }, ...block.childNodes);
    block.append(this.#plain);

    const frame = block.parentElement ?? block;
    frame.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLButtonElement) return; // the theme's Copy
      cell.onTouch();
      this.openEditor();
    });
    this.#plain.addEventListener("mousedown", () => {
      this.#released = new Promise((resolve) => addEventListener("mouseup", () => setTimeout(resolve), { once: true }));
    });
    frame.addEventListener("keydown", (event) => this.#runOnEnter(event), { capture: true });
    // The book's own shortcuts, such as / for its search, spare only the fields of a form.
    frame.addEventListener("keydown", (event) => event.stopPropagation());
  }

  get text() {
    if (this.#editor) return this.#editor.read();
    for (const lineBreak of this.#plain.querySelectorAll("br")) lineBreak.replaceWith("\n");
    return sourceIn(this.#plain).replace(/\r\n?/g, "\n");
  }

  set text(text) {
    if (this.#editor) this.#editor.write(text);
    else if (text !== this.text) this.#plain.textContent = `${text}\n`;
  }

  async openEditor() {
    if (this.#editor) return;
    /** @type {typeof import("./editor.js") | undefined} */
    const module = await fetchModule(this.#address).catch(this.#cell.onNoEditor);
    await this.#released; // a selection is not taken from under the mouse
    if (!module || this.#editor) return;
    const focused = document.activeElement === this.#plain;
    const { text } = this;
    const { anchorNode, anchorOffset, focusNode, focusOffset } = getSelection() ?? {};
    const [anchor, head] = [this.#offsetOf(anchorNode, anchorOffset), this.#offsetOf(focusNode, focusOffset)];
    this.#editor = module.createEditor({ text, anchor, head, attributes: this.#attributes, onEdit: this.#cell.onEdit });
    this.#block.after(this.#editor.node);
    if (focused) this.#editor.focus();
    this.#block.remove();
  }

  /** @type {(node?: Node | null, offset?: number) => number} */
  #offsetOf(node, offset = 0) {
    if (!node || !this.#plain.contains(node)) return 0;
    const before = new Range();
    before.setStart(this.#plain, 0);
    before.setEnd(node, offset);
    return before.toString().length;
  }

  /** @param {KeyboardEvent} event */
  #runOnEnter(event) {
    if (event.key !== "Enter" || !(event.shiftKey || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.#cell.onRun();
  }
}
