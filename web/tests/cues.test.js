// Which sound each change on a board gives, with a real controller between the replies and the cues.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Cues } from "../board/cues.js";
import { openBoard, position } from "./fakes.js";

const STEP = { next: { kind: "step", ms: 400 } };
const RACE = { next: { kind: "tick", ms: 50 } };
const dice = (...ids) => ({ sprites: ids.map((id) => ({ id, entrance: "roll" })) });
const at = (ply, frame, rest) => position(ply, { ply, scene: dice(), ...frame }, rest);

async function listen(opening = at(0), options = {}) {
  const board = await openBoard(null, options);
  const heard = [];
  const cues = new Cues(board.timers.now, (cue) => heard.push(cue));
  board.screen.show = (update) => cues.show(update) ?? 0;
  board.screen.showTime = (time) => cues.showTime(time);
  board.channel.answer(opening);
  return { ...board, cues, heard };
}

const puzzle = (done) => ({ lesson: { kind: "puzzle", done } });
const end = (outcome) => ({ over: true, outcome });

for (const [name, before, type, after, expected] of [
  ["a move", {}, "move", at(1), "move"],
  ["a typed word", {}, "enter", at(1), "move"],
  ["a bot's move", {}, "step", at(1), "move"],
  ["a die", {}, "step", at(1, { scene: dice("a") }), "dice"],
  ["a die in the tray", {}, "step", at(1, { scene: { ...dice(), tray: dice("a") } }), "dice"],
  ["a move beside a die that lies", { scene: dice("a") }, "move", at(1, { scene: dice("a") }), "move"],
  ["a time-out", {}, "timeout", at(1), "time-out"],
  ["a win", {}, "move", at(1, end("won")), "won"],
  ["a loss", {}, "step", at(1, end("lost")), "lost"],
  ["a draw", {}, "move", at(1, end("drawn")), "drawn"],
  ["the end of a race", RACE, "tick", at(1, end("won")), "won"],
  ["a puzzle's goal", puzzle(false), "move", at(1, puzzle(true)), "won"],
  ["a bid in a slow window", { next: { kind: "tick", ms: 1000 } }, "tick", at(1), "move"],
  ["a tick of a race", RACE, "tick", at(1, { ...RACE, scene: dice("a") })],
  ["a race's fifth last second", { ...RACE, secondsLeft: 6 }, "tick", at(1, { ...RACE, secondsLeft: 5 }), "second"],
  ["a tick within that second", { ...RACE, secondsLeft: 5 }, "tick", at(1, { ...RACE, secondsLeft: 5 })],
  ["a race's sixth last second", { ...RACE, secondsLeft: 7 }, "tick", at(1, { ...RACE, secondsLeft: 6 })],
  ["a tick of a lesson's race", { next: { kind: "step", ms: 50, ticking: true } }, "step", at(1)],
  ["a wait", {}, "step", at(1, { ply: 0 })],
  ["a refused move", {}, "move", at(0)],
  ["a lesson's hand-over", {}, "move", at(1, {}, { handedOver: true })],
  ...["load", "undo", "new", "retry", "lift", "leave", "sync"].map((type) => [
    `the message ${type}`,
    {},
    type,
    at(1, { ...end("won"), scene: dice("a") }),
  ]),
]) {
  test(`${name} gives ${expected ?? "no sound"}`, async () => {
    const { controller, channel, heard } = await listen(at(0, before));
    controller.request({ type });
    channel.answer(after);
    assert.deepEqual(heard, expected ? [expected] : []);
  });
}

test("a finished game is silent when it is reopened", async () => {
  const { heard } = await listen(at(9, end("won"), { resumed: true }), { saved: "record 9" });
  assert.deepEqual(heard, []);
});

for (const [pace, expected] of [
  [1, Array(20).fill("move")],
  [0.01, ["move"]],
]) {
  test(`twenty steps at pace ${pace} sound ${expected.length} times, and the end is heard`, async () => {
    const { channel, timers, heard } = await listen(at(0, STEP), { pace });
    for (let ply = 1; ply <= 21; ply++) {
      timers.pass(400 * pace + 30);
      channel.answer(at(ply, ply > 20 ? end("lost") : STEP));
    }
    assert.deepEqual(heard, [...expected, "lost"]);
  });
}

test("each of the last five seconds sounds once, and only while the clock runs", async () => {
  const { controller, channel, timers, heard } = await listen(at(0, { timer: { key: 1, seconds: 8 }, moves: [{}] }));
  timers.pass(20_000);
  controller.startClock();
  timers.pass(2900);
  assert.deepEqual(heard, []);
  timers.pass(1200);
  controller.pause();
  channel.answer(at(0, { timer: { key: 1, seconds: 8 }, moves: [{}] }));
  timers.pass(20_000);
  assert.deepEqual(heard, ["second", "second"]);
  controller.startClock();
  timers.pass(3900);
  channel.answer(at(1));
  assert.deepEqual(heard, [...Array(5).fill("second"), "time-out"]);
});

test("a drumming finger is refused once", async () => {
  const { cues, timers, heard } = await listen();
  for (const ms of [100, 100, 1000, 0]) {
    cues.refused();
    timers.pass(ms);
  }
  assert.deepEqual(heard, ["refusal", "refusal"]);
});
