// @ts-check
// CodeMirror, set up for a few lines of Python. Tab is left to the browser, so the keyboard can always leave.
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// The classes of Pygments, so that the book's own colours apply, in both themes.
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: tags.number, class: "mi" },
  { tag: tags.string, class: "s2" },
  { tag: tags.comment, class: "c1" },
  { tag: tags.operator, class: "o" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], class: "nf" },
]);

/**
 * @param {{ text: string, anchor: number, head: number, attributes: Record<string, string>, onEdit(): void }} start
 */
export function createEditor({ text, anchor, head, attributes, onEdit }) {
  const view = new EditorView({
    doc: text,
    extensions: [
      pythonLanguage,
      syntaxHighlighting(COLOURS),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      history(),
      lineNumbers(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of(attributes),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
    ],
  });
  const within = (/** @type {number} */ place) => Math.min(place, view.state.doc.length);
  view.dispatch({ selection: { anchor: within(anchor), head: within(head) } });
  return {
    node: view.dom,
    focus: () => view.focus(),
    read: () => view.state.doc.toString(),
    write(/** @type {string} */ insert) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: isolateHistory.of("full"),
      });
      view.scrollDOM.scrollLeft = 0;
    },
  };
}
