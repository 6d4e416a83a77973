// @ts-check
// An exercise's form: a number to type or a move to choose, and what Python says of it.
import { Channel } from "#static/channel.js";
import { html, rootIn, setText } from "#static/dom.js";
import { field, select } from "#static/setup.js";
import { Memory } from "./storage/memory.js";

/** @typedef {{ game: string, name: string, question: string, moves: [string, string][] }} Spec */

/** @param {Spec} spec */
function answerControl({ moves }) {
  if (moves.length) return select("answer", [["", "Choose a move"], ...moves], "", () => {});
  return html("input", {
    name: "answer",
    autocomplete: "off",
    spellcheck: "false",
    placeholder: "A number or a fraction",
  });
}

export default {
  /** @param {{ model: { get(name: string): any }, el: HTMLElement }} host */
  render({ model, el }) {
    /** @type {Spec} */
    const spec = model.get("spec");
    const root = rootIn(el, "data-randolph-exercise", spec);
    const memory = new Memory(model.get("host") === "static" ? `randolph:answer:${spec.game}:${spec.name}` : null);
    const answer = answerControl(spec);
    const feedback = html("p", { class: "rnd-feedback", role: "status" });
    /** @type {(text: string, correct?: boolean) => void} */
    const show = (text, correct) => {
      setText(feedback, text);
      if (correct === undefined) delete root.dataset.correct;
      else root.dataset.correct = correct;
    };
    const channel = new Channel(model, (/** @type {string} */ cause) => show(`It cannot be checked: ${cause}`));

    /** @param {Event} event */
    const check = (event) => {
      event.preventDefault();
      const given = answer.value;
      if (!given.trim()) return show(spec.moves.length ? "Choose a move first." : "Write your answer first.");
      show("Checking…");
      channel.ask(
        () => ({ type: "check", answer: given }),
        (/** @type {{ feedback?: string, correct?: boolean, error?: string }} */ reply) =>
          given === answer.value && show(reply.error ?? reply.feedback ?? "", reply.correct),
      );
    };
    answer.value = memory.get("answer") ?? "";
    answer.addEventListener("input", () => {
      memory.set("answer", answer.value);
      show("");
    });
    const submit = html("button", { class: "rnd-primary" }, "Check");
    const form = html("form", { class: "rnd-row", onsubmit: check }, field(spec.question, answer), submit);
    root.replaceChildren(html("div", { class: "rnd-exercise" }, form, feedback));
    return () => channel.close();
  },
};
