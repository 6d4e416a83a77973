// @ts-check
// Rules: the chapter's own section, from this page or from the chapter that this page links to.
import { html } from "#static/dom.js";
import { registerPanel } from "../panels.js";

const SECTION = "section#rules";
const LEFT_OUT = "h2, .headerlink, .cell_input, .cell:has([data-cell], .rnd), [data-cell]";

/** @returns {HTMLAnchorElement | null} */
const chapterLink = () => document.querySelector('.rnd-dash-rules a[href$="#rules"]');

/** @type {(page: Document, address: string) => Element} */
function rulesIn(page, address) {
  const copy = document.importNode(/** @type {Element} */ (page.querySelector(SECTION)), true);
  for (const part of copy.querySelectorAll(LEFT_OUT)) part.remove();
  for (const part of copy.querySelectorAll("[id]:not(svg *)")) part.removeAttribute("id");
  for (const link of copy.querySelectorAll("a")) link.href = new URL(link.getAttribute("href") ?? "", address).href;
  return html("div", { class: "rnd-rules" }, ...copy.children);
}

/** @param {string} address */
async function fetchRules(address) {
  const text = await (await fetch(address)).text();
  return rulesIn(new DOMParser().parseFromString(text, "text/html"), address);
}

registerPanel({
  label: "Rules",
  place: "toolbar",
  suits: (root) => !root.closest("[data-cell]") && Boolean(document.querySelector(SECTION) ?? chapterLink()),
  build() {
    const link = chapterLink();
    if (!link) return [rulesIn(document, location.href)];
    const waiting = html("p", {}, "Fetching the rules…");
    fetchRules(link.href).then(
      (rules) => waiting.replaceWith(rules),
      () => waiting.replaceChildren("The rules could not be fetched. The book may still be building: try again soon."),
    );
    return [waiting];
  },
});
