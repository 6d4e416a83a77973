// @ts-check
// A tool is a small button with a picture over its name.
import { button, html, setAttributes, setText, svg } from "#static/dom.js";

const LENS = "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L21 21M7.5 10.5h6";

/** @type {Record<string, string>} Strokes in a square of 24. */
const ICONS = {
  Undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  Hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  Rules: "M12 6C10 4.5 6 4 3 5v14c3-1 7-.5 9 1c2-1.5 6-2 9-1V5c-3-1-7-.5-9 1zM12 6v14",
  Log: "M4 6h1M9 6h11M4 12h1M9 12h11M4 18h1M9 18h11",
  "Note pad": "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  "Full screen": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  "Exit full screen": "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  Menu: "M4 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  Players:
    "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2.5 20a6.5 6 0 0 1 13 0M15.5 4.7a3.5 3.5 0 0 1 0 6.6M18 14.5a6.5 6 0 0 1 3.5 5.5",
  Pause: "M8.5 5v14M15.5 5v14",
  "Close up": `${LENS}M10.5 7.5v6`,
  "Whole board": LENS,
};

/** @type {Record<string, string>} Where a name is too long to be written under its picture. */
const SHORT = { "Full screen": "Full", "Exit full screen": "Exit", "Note pad": "Pad", "Whole board": "Whole" };

/** @type {(name: string, onPress: () => void, attributes?: object) => HTMLButtonElement} */
export function tool(name, onPress, attributes = {}) {
  const node = button(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path")), onPress, {
    class: "rnd-tool",
    ...attributes,
  });
  node.append(html("span"));
  setTool(node, name);
  return node;
}

/** @type {(node: HTMLElement, name: string) => void} */
export function setTool(node, name) {
  setAttributes(node, { "aria-label": name, title: name });
  setAttributes(node.querySelector("path"), { d: ICONS[name] });
  setText(node.lastChild, SHORT[name] ?? name);
}
