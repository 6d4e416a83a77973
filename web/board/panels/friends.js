// @ts-check
// Play with friends: opens a table with this board's set-up, or says how to host one.
import { html } from "#static/dom.js";
import { canOpenTables, HOW_TO_HOST, openTable } from "../../table/opening.js";
import { registerPanel } from "../panels.js";

registerPanel({
  label: "Play with friends",
  suits: (root) => !root.closest("[data-cell]"), // a cell's game may be one that no server knows
  build({ slug, form: { title, variant, players, options, seats }, pace }) {
    if (!canOpenTables()) return HOW_TO_HOST.map((line) => html("p", {}, line));
    const status = html("p", { role: "status" }, "Opening a table…");
    openTable({ game: slug, setup: { variant, players, options, seats }, pace: pace() }, title).then(
      (href) => status.replaceChildren(html("a", { class: "rnd-link", href }, "Go to the table")),
      (error) => status.replaceChildren(error.message),
    );
    return [status];
  },
});
