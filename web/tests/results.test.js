// Results by level, the offer of the next one, and the day of a puzzle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { puzzleOn } from "../daily_puzzle.js";
import { lacksResult, nextTable, tallies } from "../results.js";

const LEVELS = ["random", "easy", "normal", "strong"];

function finished(record, outcome, level, more = {}) {
  const rank = LEVELS.indexOf(level);
  const next = rank < 3 ? { level: LEVELS[rank + 1] } : null;
  return { record, progress: { over: true, result: { outcome, level, rank, next } }, ...more };
}

test("a game counts once, and practice not at all", () => {
  const games = [
    finished("a", "won", "normal", { practice: true }),
    finished("a", "won", "normal"),
    finished("a", "won", "normal"),
    finished("b", "won", "normal", { practice: true }),
    finished("c", "lost", "normal"),
    finished("d", "drawn", "easy"),
    { record: "between people", progress: { over: true, result: null } },
    { record: "not looked at" },
  ];
  const rows = tallies(games).map(({ level, won, drawn, lost }) => `${level} ${won} ${drawn} ${lost}`);
  assert.deepEqual(rows, ["easy 0 1 0", "normal 1 0 1"]);
});

for (const [wins, expected] of [
  [["easy", "normal"], undefined],
  [["easy", "easy", "normal"], "normal"],
  [["normal", "normal", "easy", "easy"], "strong"],
  [["easy", "easy", "strong", "strong"], undefined],
]) {
  test(`wins against ${wins.join(", ")} lead to ${expected ?? "no offer"}`, () => {
    const games = wins.map((level, number) => finished(`${number}`, "won", level));
    assert.equal(nextTable(tallies(games))?.level, expected);
  });
}

test("Python is asked only about a game that may have a result and has none", () => {
  const progresses = [undefined, { over: true }, { over: false }, { over: true, result: null }];
  assert.deepEqual(
    progresses.map((progress) => lacksResult({ progress })),
    [true, true, false, false],
  );
});

test("a date has one puzzle, from midnight to midnight in every time zone, and the next date has the next", () => {
  const rota = [...Array(72).keys()];
  for (const zone of ["Pacific/Kiritimati", "Europe/London", "Pacific/Pago_Pago"]) {
    process.env.TZ = zone;
    // 30 March 2025, when London's clocks went forward, is day 20,177 = 280 × 72 + 17.
    const times = [new Date(2025, 2, 30, 0, 0), new Date(2025, 2, 30, 23, 59), new Date(2025, 2, 31, 0, 0)];
    assert.deepEqual(
      times.map((time) => puzzleOn(rota, time)),
      [17, 17, 18],
    );
  }
});
