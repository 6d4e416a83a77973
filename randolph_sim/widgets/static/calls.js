// The buttons with which a person asks for the floor out of turn.
import { button, html, reconcile, setText } from "./dom.js";

export class Calls {
  constructor(onCall) {
    this.onCall = onCall;
    this.node = html("div", { class: "rnd-calls" });
  }

  show(calls = []) {
    const create = ({ id }) => button("", () => this.onCall(id), { "data-call": id });
    reconcile(this.node, calls, create, (node, { label, raised, open }) => {
      setText(node, label);
      node.disabled = !open;
      node.setAttribute("aria-pressed", raised);
    });
  }
}
