// Requests and revisions, stepping, and hints.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard, position } from "./fakes.js";

const STEP = { next: { kind: "step", ms: 400 } };
const HINT = { action: 3, reason: "It is safe.", odds: [] };

test("a move names the revision that was on the screen, and Undo the latest", async () => {
  const { controller, channel, screen } = await openBoard(position(4));
  screen.known = () => ({ logLength: 2 });
  controller.play({ seat: 0, action: 7 });
  controller.play({ seat: 0, action: 8 });
  controller.undo();
  assert.deepEqual(channel.open, { type: "move", action: 7, revision: 4, logLength: 2 });
  channel.answer(position(5));
  assert.deepEqual(channel.open, { type: "move", action: 8, revision: 4, logLength: 2 });
  channel.answer(position(5, {}, { stale: true }));
  assert.deepEqual(channel.open, { type: "undo", revision: 5, logLength: 2 });
});

test("a stale or refused request shows its frame and is not done", async () => {
  const { controller, channel, told } = await openBoard();
  const done = [];
  for (const outcome of [{ stale: true }, { error: "No." }, { choices: 2 }]) {
    controller.enter("stone", ({ choices }) => done.push(choices));
    channel.answer(position(1, {}, outcome));
  }
  assert.deepEqual([done, told.refuse], [[2], ["No."]]);
  assert.deepEqual(
    told.show.map(({ changed }) => changed),
    [true, true, false, false],
  );
});

test("an error before any frame means that the game cannot run", async () => {
  const { told } = await openBoard({ error: "No such variant." });
  assert.deepEqual([told.fail, told.refuse, told.settle], [["No such variant."], [], []]);
});

for (const [pace, movingMs, waitMs] of [
  [undefined, 0, 400],
  ["0.5", 0, 200],
  [undefined, 600, 750],
]) {
  test(`at pace ${pace ?? 1}, with pieces moving for ${movingMs} ms, a step waits ${waitMs} ms`, async () => {
    const { controller, channel, timers, screen } = await openBoard(position(0), { pace });
    screen.movingMs = movingMs;
    controller.play({ seat: 0, action: 1 });
    channel.answer(position(1, STEP));
    timers.pass(waitMs - 1);
    assert.equal(channel.open, undefined);
    timers.pass(1);
    assert.deepEqual(channel.open, { type: "step", revision: 1 });
  });
}

test("a frame that repeats the position does not put off the step", async () => {
  const { controller, channel, timers } = await openBoard(position(0, STEP));
  timers.pass(300);
  controller.request({ type: "sync" });
  channel.answer(position(0, STEP));
  timers.pass(100);
  assert.equal(channel.open.type, "step");
});

test("a thinking bot is asked again, but the reader goes first", async () => {
  const { controller, channel, timers } = await openBoard(position(0, STEP));
  timers.pass(400);
  channel.answer({ thinking: true });
  assert.equal(channel.open.type, "step");
  controller.undo();
  channel.answer({ thinking: true });
  assert.deepEqual([channel.open.type, channel.queue.length], ["undo", 1]);
});

test("a step that fails is not asked for again", async () => {
  const { channel, timers, told } = await openBoard(position(0, STEP));
  timers.pass(400);
  channel.answer(position(0, STEP, { error: "The bot broke." }));
  timers.pass(60_000);
  assert.deepEqual([channel.open, told.refuse], [undefined, ["The bot broke."]]);
});

test("the game goes on after a message that brings no frame", async () => {
  const { controller, channel, timers } = await openBoard();
  controller.play({ seat: 0, action: 1 });
  controller.askAboutGame(
    () => ({ type: "look" }),
    () => {},
  );
  channel.answer(position(1, STEP));
  timers.pass(1000);
  assert.deepEqual([channel.open, channel.queue.length], [{ type: "look", revision: 1 }, 1]);
  channel.answer({});
  timers.pass(0);
  assert.equal(channel.open.type, "step");
});

test("a board that is closed, or has lost Python, asks for nothing more", async () => {
  for (const end of [(controller) => controller.close(), (controller) => controller.fail("It is gone.")]) {
    const { controller, channel, timers } = await openBoard(position(0, STEP));
    end(controller);
    timers.pass(60_000);
    assert.equal(channel.open, undefined);
  }
});

test("a hint is fetched once for each position, and not shown once hints are off", async () => {
  const { controller, channel, told } = await openBoard(position(0, { canHint: true }));
  controller.toggleHints();
  channel.answer(position(0, { canHint: true }, { hint: HINT }));
  assert.deepEqual([channel.open, told.showHint], [undefined, [null, HINT]]);
  controller.play({ seat: 0, action: 3 });
  channel.answer(position(1, { canHint: true }));
  assert.deepEqual(channel.open, { type: "hint", revision: 1 });
  controller.toggleHints();
  channel.answer(position(1, { canHint: true }, { hint: HINT }));
  assert.deepEqual([channel.open, told.showHint], [undefined, [null, HINT, null]]);
});

test("the pace is remembered, and told to whoever still watches it", async () => {
  const { controller, settings } = await openBoard();
  const [seen, closing] = [[], new AbortController()];
  controller.watch("pace", () => seen.push(controller.pace), closing.signal);
  controller.setPace(0.35);
  closing.abort();
  controller.setPace(1.8);
  assert.deepEqual([seen, settings.get("pace")], [[0.35], "1.8"]);
});
