// @ts-check
// Set-up: the next game's variant, seats and options, and the pace.
import { button, html } from "#static/dom.js";
import { field, SetupForm, select } from "#static/setup.js";
import { canOpenTables, openTable } from "../../table/opening.js";
import { SLOW_PACE } from "../menu.js";
import { registerPanel } from "../panels.js";

const PACES = [
  [0.01, "Instant"],
  [0.35, "Fast"],
  [1, "Normal"],
  [SLOW_PACE, "Slow"],
];

registerPanel({
  label: "Set-up",
  build(host) {
    const form = new SetupForm(structuredClone(host.form), {
      occupants: ["human", ...host.form.bots],
      newcomer: "normal",
      channel: host.channel,
      onError: host.refuse,
    });
    const begin = () => host.replaceGame({ type: "new", setup: form.setup });
    const start = button("Start this game", begin, { class: "rnd-primary" });
    const pace = select("pace", PACES, host.pace(), () => host.setPace(Number(pace.value)));
    host.watch("pace", () => {
      pace.value = host.pace();
    });
    const together = button("Play with friends", async () => {
      together.disabled = true;
      const request = { game: host.slug, setup: form.setup, pace: host.pace() };
      await openTable(request, host.form.title).catch((error) => host.refuse(error.message));
      together.disabled = false;
    });
    const foot = html("div", { class: "rnd-row rnd-sheet-foot" }, start, field("Pace", pace));
    return [form.node, ...(canOpenTables() ? [together] : []), foot];
  },
});
