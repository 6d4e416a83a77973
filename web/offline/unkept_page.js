// @ts-check
// What a reader gets, offline, in place of a page that is not on the device. It can load nothing.

const STYLE = `
:root { color-scheme: light dark; --paper: #faf5e9; --ink: #2a2119; --accent: #7b1e24; }
@media (prefers-color-scheme: dark) { :root { --paper: #1c1713; --ink: #e9dfcc; --accent: #e8998c; } }
body { max-width: 36rem; margin: 0 auto; padding: 2rem 1.2rem; background: var(--paper); color: var(--ink);
  font: 1.125rem/1.5 "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, "Liberation Serif", serif; }
h1, h2 { font-weight: 400; line-height: 1.15; }
h1::after { content: ""; display: block; width: 4rem; margin-top: 0.9rem; border-top: 3px solid var(--accent); }
ul { padding: 0; list-style: none; }
a { display: inline-block; padding-block: 0.55rem; color: var(--accent); }
button { min-height: 44px; padding: 0 1.2rem; border: 0; background: var(--accent); color: var(--paper); font: inherit; }`;

/** @type {(store: import("./store.js").Store, name: string) => Promise<Response>} */
export async function unkeptPage(store, name) {
  const { pages } = store.catalogue;
  const kept = await store.keptPages().catch(() => []);
  const links = kept.map((page) => `<li><a href="${new URL(encodeURI(page), store.root)}">${pages[page].title}</a>`);
  const which = name in pages ? `The page “${pages[name].title}” is` : "This file is";
  const html = `<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Offline — Randolph</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,"><style>${STYLE}</style>
<main><h1>You are offline</h1>
<p>${which} not on this device yet, and the book’s site cannot be reached. Your saved games are safe.</p>
<p>When you are online again, “Keep the book offline”, in the book’s menu, fetches every page and game.</p>
<button onclick="location.reload()">Try again</button>
${links.length ? `<h2>On this device</h2><ul>${links.join("")}</ul>` : ""}</main>
<script>addEventListener("online", () => location.reload())</script></html>`;
  return new Response(html, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}
