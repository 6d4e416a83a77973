// Live play and timed decisions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard, position } from "./fakes.js";

const COUNT_IN_MS = 1800;
const move = (seat, action) => ({ seat, action });
const MOVES = [move(0, 1), move(0, 2), move(1, 1)];
const RACE = { next: { kind: "tick", ms: 100, countIn: true }, moves: MOVES };
const AUCTION = { next: { kind: "tick", ms: 1000, countIn: false }, moves: MOVES };
const timed = (key) => ({ timer: { key, seconds: 10 }, moves: MOVES });

async function running(frame, options) {
  const board = await openBoard(position(0, frame), options);
  board.controller.startClock();
  if (board.controller.live) board.timers.pass(COUNT_IN_MS);
  return board;
}

test("a race waits for a person's word, and is counted in", async () => {
  const { controller, channel, timers } = await openBoard(position(0, RACE));
  timers.pass(60_000);
  controller.startClock();
  for (const count of [3, 2, 1]) {
    assert.deepEqual([controller.clock.count, controller.clock.running], [count, false]);
    timers.pass(600);
  }
  timers.pass(99);
  assert.equal(channel.open, undefined);
  timers.pass(1);
  assert.deepEqual(channel.open, { type: "tick", inputs: [], revision: 0 });
});

test("a race that follows a move is counted in, and one behind a curtain is not", async () => {
  const { controller, channel } = await openBoard();
  controller.play(move(0, 1));
  channel.answer(position(1, RACE));
  assert.equal(controller.clock.count, 3);

  const curtained = await openBoard();
  curtained.controller.play(move(0, 1));
  curtained.channel.answer(position(1, { curtain: { seat: 1 } }));
  curtained.controller.liftCurtain();
  curtained.channel.answer(position(2, RACE));
  curtained.timers.pass(0);
  assert.equal(curtained.channel.open.type, "tick");
});

test("a tick carries one legal action a seat: a touch once, and before a held key", async () => {
  const { controller, channel, timers, screen } = await running(RACE);
  screen.held = [move(0, 1), move(1, 9)];
  controller.play(move(0, 2));
  timers.pass(100);
  assert.deepEqual(channel.open.inputs, [[0, 2]]);
  channel.answer(position(1, RACE));
  timers.pass(100);
  assert.deepEqual(channel.open.inputs, [[0, 1]]);
});

test("a slow machine slows the game, and no burst of ticks follows", async () => {
  const { channel, timers } = await running(RACE);
  timers.pass(5000);
  channel.answer(position(1, RACE));
  timers.pass(0);
  channel.answer(position(2, RACE));
  timers.pass(49);
  assert.equal(channel.open, undefined);
  timers.pass(1);
  assert.equal(channel.open.type, "tick");
});

test("a slow pace lengthens a tick, and a fast one does not shorten it", async () => {
  for (const [pace, tickMs] of Object.entries({ 2: 200, 0.5: 100 })) {
    const { controller } = await running(RACE, { pace });
    assert.equal(controller.clock.untilTick(), tickMs);
  }
});

test("a bid goes at once, and the next tick is that much later", async () => {
  const { controller, channel, timers } = await running(AUCTION);
  timers.pass(200);
  controller.play(move(1, 1));
  assert.deepEqual(channel.open.inputs, [[1, 1]]);
  channel.answer(position(1, AUCTION));
  controller.play(move(0, 1));
  timers.pass(1799);
  assert.equal(channel.open, undefined);
  timers.pass(1);
  assert.deepEqual(channel.open.inputs, [[0, 1]]);
});

test("a pause fetches the record, stops the ticks and forgets what was touched", async () => {
  const { controller, channel, timers } = await running(RACE);
  controller.play(move(0, 1));
  controller.pause();
  assert.equal(channel.open.type, "sync");
  channel.answer(position(0, RACE));
  timers.pass(60_000);
  assert.equal(channel.open, undefined);
  controller.startClock();
  timers.pass(COUNT_IN_MS + 100);
  assert.deepEqual(channel.open.inputs, []);
});

test("time runs out once, and neither a pause nor a sleep counts", async () => {
  const { controller, channel, timers, told } = await running(timed("turn 1"));
  timers.pass(4000);
  controller.pause();
  channel.answer(position(0, timed("turn 1")));
  timers.pass(60_000);
  assert.deepEqual(told.showTime.at(-1), { leftMs: 6000, fullMs: 10_000 });
  controller.startClock();
  timers.sleep(60_000); // costs a second
  timers.pass(4900);
  assert.equal(channel.open, undefined);
  timers.pass(1000);
  assert.deepEqual([channel.open.type, channel.queue.length], ["timeout", 1]);
  channel.answer(position(1, timed("turn 2")));
  assert.deepEqual([told.timeRanOut.length, told.showTime.at(-1).leftMs], [1, 10_000]);
});

test("a time-out that fails is not asked for again", async () => {
  const { channel, timers } = await running(timed("turn 1"));
  timers.pass(10_000);
  channel.answer(position(0, timed("turn 1"), { error: "It broke." }));
  timers.pass(60_000);
  assert.equal(channel.open, undefined);
});

test("a move starts the clock, but not while it is held", async () => {
  const { controller } = await openBoard();
  const panel = new AbortController();
  controller.holdClock(panel.signal);
  controller.play(move(0, 1));
  assert.equal(controller.clock.running, false);
  panel.abort();
  controller.play(move(0, 1));
  assert.equal(controller.clock.running, true);
});

const REPLAY = { next: { kind: "step", ms: 40, ticking: true } };

test("a lesson's ticks keep the game's time, however long Python takes, and the last one glides like the rest", async () => {
  const { controller, channel, timers, told } = await openBoard();
  controller.play(move(0, 1));
  channel.answer(position(1, REPLAY));
  timers.pass(40);
  for (let revision = 2; revision < 12; revision++) {
    assert.equal(channel.open.type, "step");
    timers.pass(15);
    channel.answer(position(revision, REPLAY));
    timers.pass(24);
    assert.equal(channel.open, undefined);
    timers.pass(1);
  }
  channel.answer(position(12, { next: { kind: "step", ms: 350, ticking: false } }));
  timers.pass(350);
  channel.answer(position(13));
  const glides = told.show.map(({ motion }) => motion.tickMs);
  assert.deepEqual(glides, [null, ...Array(12).fill(40), null]);
});
