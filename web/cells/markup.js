// @ts-check
// Makes a cell's HTML or SVG fit for the page: it can run no script, fetch nothing, and style only itself.
import DOMPurify from "dompurify";

const SETTINGS = {
  USE_PROFILES: { html: true, svg: true, mathMl: true },
  FORBID_TAGS: [
    "style",
    "form",
    "input",
    "button",
    "select",
    "textarea",
    "dialog",
    "audio",
    "video",
    "source",
    "track",
  ],
  FORBID_ATTR: ["srcset", "background", "poster", "popover", "name"],
  ALLOW_DATA_ATTR: false,
};
const ADDRESSES = ["src", "href", "xlink:href"];
const WORDS = ["alt", "title", "aria-label"];
const OWN_CONTENT = /^(#|data:image\/(png|jpeg|gif|webp)[;,])/;
// In CSS, which SVG's attributes are too, a backslash can spell any of the others.
const FETCHES = /\\|url\((?!["']?#)|(image|image-set|src)\(/i;

DOMPurify.addHook("uponSanitizeAttribute", (node, attribute) => {
  const { attrName: name, attrValue: value } = attribute;
  if (ADDRESSES.includes(name)) attribute.keepAttr = node.localName === "a" || OWN_CONTENT.test(value);
  else if (!WORDS.includes(name) && FETCHES.test(value)) attribute.keepAttr = false;
});

/** @param {string} markup */
export const sanitized = (markup) => DOMPurify.sanitize(markup, { ...SETTINGS, RETURN_DOM_FRAGMENT: true });
