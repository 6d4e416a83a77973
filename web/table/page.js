// @ts-check
// The tables' page. It needs no Python.
import { entrance } from "./entrance.js";
import { Visit } from "./visit.js";
import "../board/panels/rules.js";

const page = /** @type {HTMLElement} */ (document.querySelector("[data-tables]"));
const server = new URL(page.dataset.tables ?? "", location.href).href;
const id = new URLSearchParams(location.search).get("table");
// The token leaves the address at once, where it might be copied and sent on. A reload finds it in the tab's history.
const token = /^#token=([\w-]+)$/.exec(location.hash)?.[1] ?? history.state?.token;
history.replaceState({ token }, "", location.pathname + location.search);

if (id === null) page.replaceChildren(entrance(server));
else if (/^[\w-]{1,40}$/.test(id)) new Visit({ page, server, id, token });
else page.replaceChildren(entrance(server, "That link is damaged. Ask for it again, or type the table’s code."));
