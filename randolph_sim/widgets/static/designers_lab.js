// The designer's lab: its progress bar, which also asks for each step of a run, and what ipywidgets' boxes lack.
import { html, setAttributes, setText } from "./dom.js";

function mendFields() {
  for (const input of document.querySelectorAll(".rnd-design-number input")) setAttributes(input, { type: "number" });
  for (const field of document.querySelectorAll(".rnd-design-field")) {
    const control = field.querySelector("input, select");
    const refusal = field.querySelector("[role=alert]")?.textContent ?? "";
    if (control) setAttributes(control, { "aria-invalid": Boolean(refusal), "aria-description": refusal });
  }
}

export default {
  initialize({ model }) {
    // A link that was made on the lab's board is a game to open, which the Play dashboard does.
    if (location.hash.startsWith("#game=")) return location.replace(`play${location.search}${location.hash}`);
    const answer = () => model.send({ ticket: model.get("ticket") });
    model.on("change:ticket", answer);
    if (model.get("ticket")) answer();
  },
  render({ model, el }) {
    const bar = html("progress", { "aria-label": "Games played" });
    const [status, count] = [html("b", { role: "status" }), html("span")];
    el.classList.add("rnd-design-progress");
    el.append(bar, html("p", {}, status, " ", count));
    const draw = () => {
      bar.value = model.get("share");
      bar.hidden = !model.get("status");
      setText(status, model.get("status"));
      setText(count, model.get("count"));
    };
    for (const name of ["share", "status", "count"]) model.on(`change:${name}`, draw);
    draw();
    const changes = new MutationObserver(mendFields);
    // A widget gets its classes only after it is on the page.
    changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ["class"] });
    mendFields();
    return () => changes.disconnect();
  },
};
