// Buttons that can be told apart without reading.
import { svg } from "./dom.js";

const OUTLINE = 'stroke="#2a211c" stroke-linejoin="round" stroke-linecap="round"';
const LOOP = 'd="M30 12A32 32 0 1 1 10 -29" fill="none"';

export const AGAIN_ICON =
  `<g ${OUTLINE}><path ${LOOP} stroke-width="22"/><path d="M18 -48L42 -12L-2 -10Z" fill="#3fb560" stroke-width="5"/>` +
  `<path ${LOOP} stroke="#3fb560" stroke-width="12"/></g>`;
export const START_ICON = `<path d="M-28 -40L42 0L-28 40Z" fill="#3fb560" stroke-width="7" ${OUTLINE}/>`;

// Gives a button its words and, above them, a picture drawn within 50 of the origin, if there is one.
export function setFace(node, label, art) {
  if (node.shownLabel === label && node.shownArt === art) return node;
  Object.assign(node, { shownLabel: label, shownArt: art });
  node.replaceChildren(label);
  if (!art) return node;
  node.prepend(svg("svg", { class: "rnd-icon", viewBox: "-50 -50 100 100", "aria-hidden": "true" }));
  node.firstChild.innerHTML = art;
  return node;
}
