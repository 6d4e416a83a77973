// @ts-check
// The menu at a table: reactions, and the tools that are seldom needed.
import { button, html } from "#static/dom.js";
import { download } from "#static/files.js";

/** @type {(connection: import("./connection.js").Connection) => import("../board/toolbar.js").MenuMaker} */
export const tableMenu =
  (connection) =>
  ({ slug, speaker, panels, log }) => ({
    label: "Menu",
    build({ form, closed }) {
      const { game, you, result } = /** @type {import("./types.js").Sight} */ (connection.sight);
      const reactions = (you.seat === null ? [] : game.reactions).map((text, number) =>
        button(text, () => {
          panels.close();
          connection.tell({ type: "react", number });
        }),
      );
      const tools = [
        speaker.control(closed),
        form.hasPad && panels.opener(log, button),
        result && button("Save", () => download(`${slug}.json`, result.record)),
        html("a", { class: "rnd-link", href: result ? "../my-games.html" : "./" }, result ? "My games" : "My tables"),
        html("a", { class: "rnd-link", href: "../" }, "The book"),
      ];
      const saying = [html("p", {}, "Say to everyone"), html("div", { class: "rnd-menu" }, ...reactions), html("hr")];
      return [...(reactions.length ? saying : []), html("div", { class: "rnd-menu" }, ...tools)];
    },
  });
