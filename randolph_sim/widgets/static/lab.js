// "Run it yourself": choose an experiment, and watch its estimate close in.
import { Channel } from "./channel.js";
import { convergenceChart, formatValue } from "./chart.js";
import { button, html, rootIn, setText, table } from "./dom.js";
import { SetupForm, field, select } from "./setup.js";

const WHOLE_GAMES = "whole games";
const TRIALS = { turns: 20_000, games: 200 };

class Lab {
  constructor(model, el) {
    this.root = rootIn(el, "data-randolph-lab", model.get("spec"));
    this.problem = this.root.appendChild(html("p", { class: "rnd-notice rnd-error", role: "alert" }));
    this.channel = new Channel(model, (cause) => this.refuse(`The trials cannot run: ${cause}`));
    this.run = 0;
    this.resizes = new ResizeObserver(() => this.draw());
    this.ask({ type: "open" }, ({ form }) => this.mount(form));
  }

  ask(message, onDone) {
    const { run } = this;
    this.channel.ask(() => message, (reply) => (reply.error ? run === this.run && this.refuse(reply.error) : onDone(reply)));
  }

  refuse(text) {
    setText(this.problem, text);
    if (this.setup) this.setRunning(false);
  }

  mount(form) {
    this.form = form;
    this.setup = new SetupForm(form, { occupants: form.bots, newcomer: "easy", channel: this.channel, onError: (text) => this.refuse(text) });
    this.question = select("question", form.questions, form.questions[0][0], () => this.chooseQuestion());
    this.trials = html("input", { name: "trials", type: "number", min: 1 });
    this.start = button("Run", () => this.begin(), { class: "rnd-primary" });
    this.stop = button("Stop", () => this.setRunning(false), { disabled: true });
    this.plotted = html("div", { class: "rnd-row" });
    this.chart = html("div");
    this.progress = html("p", { class: "rnd-progress" });
    this.results = html("div", { class: "rnd-results" });
    const asking = html("div", { class: "rnd-row" }, field("What to try", this.question), field("Trials", this.trials));
    const controls = html("div", { class: "rnd-row" }, this.start, this.stop, this.progress);
    const parts = [asking, this.setup.node, controls, this.problem, this.plotted, this.chart, this.results];
    this.root.replaceChildren(html("div", { class: "rnd-lab" }, ...parts));
    this.setup.node.addEventListener("input", ({ target }) => target.name === "seed" || this.clear());
    this.setup.node.addEventListener("click", ({ target }) => target.matches("button") && this.clear());
    this.chooseQuestion();
    this.resizes.observe(asking);
  }

  chooseQuestion() {
    const games = this.question.value === WHOLE_GAMES;
    if (games !== this.games) this.trials.value = games ? TRIALS.games : TRIALS.turns;
    this.games = games;
    this.setup.restrict(games ? null : this.form.oddsOptions);
    this.clear();
  }

  // Results stand only under the question and the settings that gave them.
  clear() {
    this.latest = null;
    this.setRunning(false);
    for (const part of [this.problem, this.plotted, this.chart, this.results]) part.replaceChildren();
    setText(this.progress, "Choose what to try, and press Run.");
    delete this.root.dataset.done;
  }

  // What was set for whole games, and is now out of sight, has no part in another experiment.
  shownSetup() {
    const { setup } = this.setup;
    if (this.games) return setup;
    return { seed: setup.seed, options: Object.fromEntries(this.form.oddsOptions.map((name) => [name, setup.options[name]])) };
  }

  setRunning(running) {
    this.run += 1;
    this.stop.disabled = !running;
    this.root.dataset.running = running;
    if (this.latest) this.describe();
  }

  begin() {
    const history = [];
    setText(this.problem, "");
    this.setRunning(true);
    const { run } = this;
    const report = ({ progress }) => {
      if (run !== this.run) return;
      this.history = history;
      if (!this.history.length) this.offerMeasures(progress.measures);
      if (progress.done > (this.history.at(-1)?.[0].trials ?? 0)) this.history.push(progress.measures);
      this.latest = progress;
      this.draw();
      if (progress.done === progress.trials) this.setRunning(false);
      else setTimeout(() => run === this.run && this.ask({ type: "more" }, report), 10);
    };
    this.ask({ type: "start", question: this.question.value, trials: this.trials.value, setup: this.shownSetup() }, report);
  }

  offerMeasures(measures) {
    const names = measures.map(({ name, label }) => [name, label]);
    this.measure = select("measure", names, this.measure?.value, () => this.draw());
    const key = html("p", { class: "rnd-progress" }, "Line: the estimate. Band: its 95% interval.");
    if (measures[0].exact != null) key.append(" Dashes: the exact value.");
    this.plotted.replaceChildren(field("Chart", this.measure), key);
  }

  describe() {
    const { done, trials, seed } = this.latest;
    const stopped = done < trials && this.stop.disabled ? "Stopped after " : "";
    setText(this.progress, `${stopped}${done.toLocaleString("en")} of ${trials.toLocaleString("en")} trials, seed ${seed}`);
    this.root.dataset.done = done;
  }

  draw() {
    if (!this.latest) return;
    this.describe();
    const { measures, trials } = this.latest;
    const points = this.history.map((report) => report[this.measure.selectedIndex]);
    this.chart.replaceChildren(...(points.length ? [convergenceChart(points, trials, Math.max(280, this.setup.node.clientWidth))] : []));
    const exact = measures.some((measure) => measure.exact != null);
    const rows = measures.map(({ label, value, low, high, isChance, ...known }) => [
      label,
      formatValue(value, isChance),
      `${formatValue(low, isChance)} to ${formatValue(high, isChance)}`,
      ...(exact ? [known.exact == null ? "" : `${known.fraction.includes("/") ? `${known.fraction} = ` : ""}${formatValue(known.exact, isChance)}`] : []),
    ]);
    this.results.replaceChildren(table([["", "Estimate", "95% interval", ...(exact ? ["Exact"] : [])], ...rows]));
  }
}

export default {
  render({ model, el }) {
    const lab = new Lab(model, el);
    return () => {
      lab.run += 1;
      lab.resizes.disconnect();
      lab.channel.close();
    };
  },
};
