// @ts-check
// Load: a file, a link, or one of the games that this browser keeps.
import { button, html } from "#static/dom.js";
import { readTextFile } from "#static/files.js";
import { field } from "#static/setup.js";
import { GameList } from "../../game_list.js";
import { registerPanel } from "../panels.js";

/** @param {import("../panels.js").PanelHost} host */
function savedGameList(host) {
  const list = new GameList({
    slug: host.slug,
    title: ({ record }) => host.form.title + (record === host.record() ? " (on the board)" : ""),
    opener: (saved, label) =>
      button(label, () => host.openSaved(saved, Boolean(saved.progress?.over)), { class: "rnd-primary" }),
    summarise: (text) => new Promise((resolve) => host.channel.ask(() => ({ type: "summary", text }), resolve)),
  });
  host.closed.addEventListener("abort", () => list.close());
  /** @type {HTMLAnchorElement | null} */
  const everything = document.querySelector('a[href$="my-games.html"]');
  if (everything) list.tools.append(html("a", { class: "rnd-link", href: everything.href }, "All my games"));
  return list.node;
}

registerPanel({
  label: "Load",
  build(host) {
    const load = (/** @type {string} */ text) => host.replaceGame({ type: "load", text });
    const file = html("input", { name: "record", type: "file" });
    file.addEventListener("change", () => {
      readTextFile(file.files[0], host.channel).then(load, (error) => host.refuse(error.message));
      file.value = "";
    });
    const pasted = html("input", { name: "link", autocomplete: "off" });
    const follow = button("Open the link", () => load(pasted.value));
    const ways = [field("A saved game", file), field("Or paste a link", pasted), follow];
    return [html("div", { class: "rnd-row" }, ...ways), savedGameList(host)];
  },
});
