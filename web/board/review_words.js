// @ts-check
// What the review says of a moment, and which moments cost most.

/** @import { Seat } from "./types.js" */
/**
 * A decision, a moment of live play (with `seconds`), or the end. The chances are by seat.
 * @typedef {object} Moment
 * @property {number | null} seat
 * @property {number[]} before
 * @property {number[]} after
 * @property {boolean} proven
 * @property {number} [seconds]
 * @property {string} [who]
 * @property {string} [played]
 * @property {boolean} [timedOut]
 * @property {string | null} [better]
 * @property {number} [best]
 */
/** @typedef {{ number: number, seat: number, cost: number, name: string, fall: string, text: string }} Loss */

const MOST_LOSSES = 4;
const NOTICEABLE = 0.02;

/** @param {number} chance */
export const percent = (chance) => `${Math.round(100 * chance)}%`;

/** @param {Moment} moment */
export const isEnd = ({ seat, seconds }) => seat === null && seconds === undefined;

/** @param {Moment} moment */
export const isMistake = ({ seat, better, before, after }) =>
  seat !== null && Boolean(better) && before[seat] - after[seat] >= NOTICEABLE;

const basis = (/** @type {Moment} */ { proven }) => (proven ? "proven" : "estimated");

/** @type {(moment: Moment, number: number, seats: Seat[]) => string} */
export function tell(moment, number, seats) {
  const { seat, seconds, who, played, better, before, after } = moment;
  if (seconds !== undefined) {
    const chances = seats.map(({ name }, index) => `${name} has a ${percent(before[index])} chance`);
    return `After ${seconds.toFixed(1)} s: ${chances.join(", ")} (estimated).`;
  }
  if (seat === null) return "The final position.";
  const choice = moment.timedOut
    ? `Move ${number + 1}: ${who} ran out of time, for a ${percent(after[seat])} chance (${basis(moment)}).`
    : `Move ${number + 1}: ${who} chose ${played}, for a ${percent(after[seat])} chance (${basis(moment)}).`;
  const verdict = isMistake(moment)
    ? `Better was ${better}, for ${percent(before[seat])}.`
    : "Nothing was clearly better.";
  return `${choice} ${verdict}`;
}

/** @type {(moment: Moment, number: number) => Loss[]} */
function mistakeAt(moment, number) {
  const { seat, who, played, better, before, after } = moment;
  if (seat === null || !isMistake(moment)) return [];
  const [name, fall] = [`Move ${number + 1}`, `${percent(before[seat])} to ${percent(after[seat])}`];
  const text = `${name}, ${who}: ${moment.timedOut ? "out of time" : played} (${fall}, ${basis(moment)}). Better: ${better}`;
  return [{ number, seat, cost: before[seat] - after[seat], name, fall, text }];
}

/**
 * Live play has no single moves to blame, only the moments after which a side's chance fell.
 * @type {(moments: Moment[], seat: number) => Loss[]}
 */
function swings(moments, seat) {
  return moments.flatMap(({ seconds, before }, number) => {
    if (seconds === undefined) return [];
    const then = moments[number + 1].before[seat];
    const [cost, name] = [before[seat] - then, `${seconds.toFixed(1)} s`];
    const fall = `${percent(before[seat])} to ${percent(then)}`;
    return cost < NOTICEABLE ? [] : [{ number, seat, cost, name, fall, text: `After ${name}: ${fall}, estimated` }];
  });
}

/**
 * People come first: they opened the review to learn from their own moves.
 * @type {(moments: Moment[], seats: Seat[]) => { heading: string, losses: Loss[] }}
 */
export function costliest(moments, seats) {
  const byBot = (/** @type {Loss} */ { seat }) => Number(seats[seat].who !== "human");
  const person = seats.findIndex(({ who }) => who === "human");
  const [steerer, mistakes] = [Math.max(0, person), moments.flatMap(mistakeAt)];
  const losses = [...mistakes, ...swings(moments, steerer)]
    .sort((one, other) => byBot(one) - byBot(other) || other.cost - one.cost)
    .slice(0, MOST_LOSSES);
  if (!losses.length) return { heading: "No move cost a noticeable chance.", losses };
  return { heading: mistakes.length ? "The costliest moves" : `Where ${seats[steerer].name} lost most ground`, losses };
}
