// An estimate and its interval against the number of trials, on a logarithmic axis.
import { svg } from "./dom.js";

const HEIGHT = 230;
const MARGIN = { left: 52, right: 22, top: 12, bottom: 38 };
const FIRST_SCALED_TRIAL = 20;

export function formatValue(value, isChance, digits = 2) {
  if (value == null) return "–";
  return isChance ? `${(100 * value).toFixed(digits)}%` : value.toFixed(digits + (Math.abs(value) < 20 && digits > 1));
}

function levels(low, high) {
  const rough = (high - low) / 4;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * [1, 2, 5, 10].find((factor) => factor * unit >= rough);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

// `points` are the measure as it stood at each report.
export function convergenceChart(points, trials, width) {
  const last = points.at(-1);
  const bounded = points.filter((point) => point.low != null);
  // The first few intervals are so wide that they would flatten the rest.
  const settled = bounded.filter((point) => point.trials >= Math.min(FIRST_SCALED_TRIAL, last.trials / 4));
  const values = [...settled.flatMap((point) => [point.low, point.high]), last.exact ?? last.value, last.value];
  const pad = (Math.max(...values) - Math.min(...values)) * 0.06 || 0.5;
  const [low, high] = [Math.min(...values) - pad, Math.max(...values) + pad];
  const decades = Math.max(1, Math.log10(trials));
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = (count) => MARGIN.left + ((right - MARGIN.left) * Math.log10(count)) / decades;
  const y = (value) => bottom - (bottom - MARGIN.top) * Math.min(1, Math.max(0, (value - low) / (high - low)));
  const trace = (list, key) => list.map((point) => `${x(point.trials)},${y(point[key])}`).join(" ");
  const rule = (value, name) => svg("line", { class: name, x1: MARGIN.left, x2: right, y1: y(value), y2: y(value) });
  const label = (text, across, down, anchor) => svg("text", { x: across, y: down, "text-anchor": anchor }, text);
  const tick = (value) => `${Number((last.isChance ? 100 * value : value).toPrecision(6))}${last.isChance ? "%" : ""}`;
  const powers = Array.from({ length: Math.floor(decades) + 1 }, (_, power) => 10 ** power);
  const compact = new Intl.NumberFormat("en", { notation: "compact" });
  return svg(
    "svg",
    { class: "rnd-chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": `${last.label}, by number of trials` },
    ...levels(low, high).flatMap((value) => [rule(value, "rnd-grid"), label(tick(value), MARGIN.left - 6, y(value) + 4, "end")]),
    ...powers.map((count) => label(compact.format(count), x(count), bottom + 16, "middle")),
    label("trials", (MARGIN.left + right) / 2, HEIGHT - 4, "middle"),
    svg("polygon", { class: "rnd-band", points: `${trace(bounded, "high")} ${trace(bounded.toReversed(), "low")}`.trim() }),
    last.exact != null && rule(last.exact, "rnd-exact"),
    svg("polyline", { class: "rnd-trace", points: trace(points, "value") }),
  );
}
