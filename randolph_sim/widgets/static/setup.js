// The form for variant, players, seats, options and seed, which the board and the lab share.
import { html } from "./dom.js";
import { readTextFile } from "./files.js";
import { listChooser, listSummary } from "./wordlists.js";

export const field = (label, control) => html("label", { class: "rnd-field" }, html("span", {}, label), control);

export function select(name, choices, value, onchange = () => {}) {
  const options = choices.map((choice) => {
    const [key, label] = Array.isArray(choice) ? choice : [choice, choice];
    return html("option", { value: `${key}`, selected: `${key}` === `${value}` }, `${label}`);
  });
  const node = html("select", { name }, ...options);
  node.addEventListener("change", () => onchange(node.value));
  return node;
}

export const occupantName = (who) => (who === "human" ? "Human" : `${who[0].toUpperCase()}${who.slice(1)} bot`);

export class SetupForm {
  // `occupants` is who may take a seat; `newcomer` takes a seat that is added.
  constructor(form, { occupants, newcomer, onError, channel }) {
    Object.assign(this, { form, occupants, newcomer, onError, channel, only: null });
    this.setup = { variant: form.variant, players: form.players, options: { ...form.options }, seats: form.seats ?? [], seed: "" };
    this.node = html("div", { class: "rnd-setup" });
    this.more = html("details");
    this.render();
  }

  // With a list of names, only those options are asked for.
  restrict(names) {
    this.only = names;
    this.render();
  }

  render() {
    const { form, setup } = this;
    const focused = this.node.contains(document.activeElement) && document.activeElement.name;
    const counts = this.variant().players;
    if (!counts.includes(setup.players)) setup.players = counts[0];
    setup.seats = Array.from({ length: setup.players }, (_, seat) => setup.seats[seat] ?? this.newcomer);
    const variants = form.variants.map(({ name, label }) => [name, label]);
    const occupants = this.occupants.map((who) => [who, occupantName(who)]);
    const table = [
      variants.length > 1 && field("Variant", select("variant", variants, setup.variant, (name) => this.setVariant(name))),
      counts.length > 1 && field("Players", select("players", counts, setup.players, (count) => this.setPlayers(count))),
      ...setup.seats.map((who, seat) =>
        field(form.seatNames[seat], select(`seat-${seat}`, occupants, who, (name) => (setup.seats[seat] = name))),
      ),
    ];
    const options = form.fields.filter(({ name }) => this.only?.includes(name) ?? true).map((item) => this.optionField(item));
    const seed = field("Seed (empty for a new one)", this.input("seed", setup.seed, (text) => (setup.seed = text)));
    const grid = (fields) => html("div", { class: "rnd-fields" }, ...fields);
    this.more.replaceChildren(html("summary", {}, "Options"), grid(this.only ? [seed] : [...options, seed]));
    this.node.replaceChildren(grid(this.only ? options : table), this.more);
    if (focused) this.node.querySelector(`[name="${focused}"]`)?.focus();
  }

  variant() {
    return this.form.variants.find(({ name }) => name === this.setup.variant);
  }

  setVariant(name) {
    const { options } = this.setup;
    for (const item of this.form.fields) if (item.name in this.variant().defaults) options[item.name] = item.default;
    this.setup.variant = name;
    Object.assign(options, this.variant().defaults);
    this.render();
  }

  setPlayers(count) {
    this.setup.players = Number(count);
    this.render();
  }

  input(name, value, onchange, attributes = {}) {
    return html("input", { name, value, autocomplete: "off", oninput: (event) => onchange(event.target.value), ...attributes });
  }

  optionField({ name, label, kind, low, high, choices }) {
    const value = this.setup.options[name];
    const set = (changed) => (this.setup.options[name] = changed);
    if (kind === "choice") return field(label, select(name, choices, value, set));
    if (kind === "whole") return field(label, this.input(name, value, set, { type: "number", min: low, max: high }));
    if (kind === "wholes" || kind === "text") return field(label, this.input(name, `${value}`, set));
    if (kind === "switch") return field(label, select(name, [[true, "Yes"], [false, "No"]], value, set));
    const choose = (changed) => {
      set(changed);
      this.render();
    };
    if (value !== null) return html("div", { class: "rnd-loaded" }, field(label, html("button", { type: "button", name, onclick: () => choose(null) }, "Loaded: remove")), listSummary(value));
    if (kind === "words") return field(label, listChooser(name, this.channel, choose, this.onError));
    const onchange = ({ target }) => readTextFile(target.files[0], this.channel).then(choose, (error) => this.onError(error.message));
    return field(label, html("input", { name, type: "file", accept: ".json,application/json", onchange }));
  }
}
