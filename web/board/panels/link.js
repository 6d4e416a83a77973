// @ts-check
// Link: an address that holds the game, and follows it for as long as the panel is open.
import { button, html, setText } from "#static/dom.js";
import { field } from "#static/setup.js";
import { copyFrom } from "../../copying.js";
import { spoilerOf } from "../menu.js";
import { registerPanel } from "../panels.js";

function pageAddress() {
  const page = new URL(location.href);
  page.hash = "";
  page.searchParams.delete("token"); // a Jupyter server's password must not travel with a game
  return page.href;
}

registerPanel({
  label: "Link",
  suits: (root) => !root.closest("[data-cell]"), // a link opens on the page's own board, which may be another game's
  build(host) {
    const address = html("input", { name: "address", readonly: true, onfocus: () => address.select() });
    const labelled = field("", address);
    const row = html("div", { class: "rnd-row rnd-share" });

    /** @type {import("../types.js").OnReply} */
    const show = ({ link, record }) => {
      address.value = pageAddress() + link;
      setText(labelled.firstChild, `This link reopens the game as it stands now. ${spoilerOf(record)}`);
    };
    const copy = () => copyFrom(address).then(host.say);

    host.requestLink((reply) => {
      show(reply);
      row.append(labelled, button("Copy", copy));
      copy();
    });
    host.watch("record", () => host.requestLink(show));
    return [row];
  },
});
