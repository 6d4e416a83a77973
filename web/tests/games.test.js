// Keeping a game, replacing it, and following another view of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard, position } from "./fakes.js";

const STEP = { next: { kind: "step", ms: 400 } };

test("a saved game is resumed, and each new record is kept once", async () => {
  const { controller, channel, stored } = await openBoard(null, { saved: "record 3" });
  assert.equal(channel.open.saved, "record 3");
  channel.answer(position(3, {}, { resumed: true }));
  controller.request({ type: "sync" });
  channel.answer(position(3));
  controller.play({ seat: 0, action: 1 });
  channel.answer(position(4));
  assert.deepEqual(stored.map(String), ["keep,record 3", "keep,record 4"]);
});

test("a new game is stored as another, with a way back to the latest record of the old one", async () => {
  const { controller, channel, told, stored } = await openBoard();
  controller.replaceGame({ type: "new" });
  channel.answer(position(7));
  channel.answer(position(8));
  assert.deepEqual(stored.slice(-3).map(String), ["keep,record 7", "begin,", "keep,record 8"]);
  told.offerWayBack[0]();
  channel.answer(position(8));
  assert.deepEqual(channel.open, { type: "load", text: "record 7", revision: 8 });
});

for (const [name, old, next, options] of [
  ["a finished game", position(0, { over: true }), position(1)],
  ["a game that nobody has moved in", position(0, {}, { progress: { moves: 0 } }), position(1)],
  ["the game that was loaded", position(0), position(1, {}, { record: "record 0" })],
  ["a puzzle", position(0), position(1), { keeps: false }],
]) {
  test(`there is no way back to ${name}`, async () => {
    const { controller, channel, told } = await openBoard(old, options);
    controller.replaceGame({ type: "load", text: "another" });
    channel.answer(old);
    channel.answer(next);
    assert.deepEqual([controller.record, told.offerWayBack], [next.record, []]);
  });
}

test("a refused record leaves the game and its clock as they were", async () => {
  const { controller, channel, told, stored } = await openBoard();
  const before = [...stored];
  controller.startClock();
  controller.replaceGame({ type: "load", text: "{" });
  channel.answer(position(0));
  channel.answer(position(0, {}, { error: "It is damaged." }));
  assert.deepEqual([stored, told.refuse, controller.clock.running], [before, ["It is damaged."], true]);
});

test("a saved game that needs a word list is loaded once the list is there", async () => {
  const lacking = position(0, {}, { error: "Which list?", missingList: "abc" });
  const { channel, told } = await openBoard(lacking, { saved: "with words" });
  const [[text, retry, fingerprint]] = told.askForList;
  assert.deepEqual([text, fingerprint, told.refuse], ["Which list?", "abc", []]);
  retry();
  channel.answer(position(0));
  assert.deepEqual(channel.open, { type: "load", text: "with words", revision: 0 });
});

test("a view that follows another saves nothing and steps late, until it is touched", async () => {
  const { controller, channel, timers, stored } = await openBoard(position(2));
  controller.startClock();
  for (const noNews of [{ revision: 2 }, { thinking: true }]) controller.overhear(noNews);
  assert.equal(channel.open, undefined);

  controller.overhear({ revision: 3 });
  assert.deepEqual([channel.open.type, controller.clock.running], ["sync", false]);
  channel.answer(position(3, STEP));
  timers.pass(2399);
  assert.equal(channel.open, undefined);
  timers.pass(1);
  channel.answer(position(4));
  controller.play({ seat: 0, action: 1 });
  channel.answer(position(5));
  assert.deepEqual(stored.slice(-3).map(String), ["begin,record 3", "begin,record 4", "keep,record 5"]);
});
