// @ts-check
// The tables' front page: a box for a short code, and the tables at which this browser has a place.
import { html, setText } from "#static/dom.js";
import { field } from "#static/setup.js";
import { post } from "./posting.js";
import { tickets } from "./tokens.js";

const DATE = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "long", hour: "2-digit", minute: "2-digit" });

/** @type {(server: string, problem?: string) => HTMLElement} */
export function entrance(server, problem = "") {
  const plain = { autocomplete: "off", autocorrect: "off", autocapitalize: "characters", spellcheck: "false" };
  const code = html("input", { name: "code", maxlength: 20, required: true, enterkeyhint: "go", ...plain });
  const refusal = html("p", { class: "rnd-caution", role: "alert" }, problem);
  const submit = html("button", { type: "submit", class: "rnd-primary" }, "Join");
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    submit.disabled = true;
    const { table, error = "" } = await post(server, "find", { code: code.value });
    submit.disabled = false;
    setText(refusal, error);
    if (table) location.assign(`?table=${table}`);
  };
  const form = html("form", { onsubmit }, html("div", { class: "rnd-row" }, field("The table’s code", code), submit));
  const own = tickets(server).map(({ id, title, note, seenAt }) =>
    html("li", {}, html("a", { href: `?table=${id}` }, title), html("span", {}, note, html("br"), DATE.format(seenAt))),
  );
  return html(
    "div",
    { class: "rnd rnd-entrance" },
    html("h1", {}, "Join a table"),
    refusal,
    form,
    html(
      "p",
      {},
      "To start one, open a game in ",
      html("a", { href: "../" }, "the book"),
      ", and choose “Play with friends” in its menu.",
    ),
    ...(own.length ? [html("h2", {}, "Your tables"), html("ul", {}, ...own)] : []),
  );
}
