// The requests of a board or a lab, to a Python that answers only when the test says so.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Channel } from "#static/channel.js";
import { FakeTimers } from "./fakes.js";

const SILENT = "Python has not answered for a minute. Wait for it, or reload the page.";

function connect({ mock }) {
  // Under Node 20's own mock timers, an interval cannot clear itself.
  const timers = new FakeTimers();
  mock.method(globalThis, "setInterval", (run, ms) => timers.every(ms, run));
  mock.method(globalThis, "clearInterval", (cancel) => cancel?.());
  const page = {};
  globalThis.document = { documentElement: { dataset: page } };
  const [sent, heard, overheard, listeners] = [[], [], [], []];
  const model = { on: (_, listener) => listeners.push(listener), send: (message) => sent.push(message) };
  const channel = new Channel(model, heard.push.bind(heard), ({ text }) => overheard.push(text));
  const hear = (reply) => heard.push(reply.error ?? reply.text);
  const ask = (text) => channel.ask(() => ({ text }), hear);
  const wait = (seconds) => timers.pass(1000 * seconds);
  return { channel, page, sent, heard, overheard, ask, wait, answer: listeners[0] };
}

test("an oversize message is refused, and the next one goes", async (context) => {
  const { ask, heard, sent } = connect(context);
  ask("é".repeat(5_000_000));
  ask("small");
  await Promise.resolve();
  assert.deepEqual(heard, ["That is too large to send: the limit is 10 MB."]);
  assert.deepEqual([sent.length, sent[0].text], [1, "small"]);
});

test("silence is reported, but not during a break, and a late answer is used", (context) => {
  const { channel, page, ask, wait, answer, heard, overheard, sent } = connect(context);
  ask("slow");
  page.connection = "broken";
  wait(80);
  assert.deepEqual(heard, []);
  delete page.connection;
  wait(61);
  answer({ client: "another", text: "not ours" });
  answer(sent[0]);
  assert.deepEqual([heard, overheard, channel.busy], [[SILENT, "slow"], ["not ours"], false]);
});

test("a new request replaces an overdue one, and never gets its answer", async (context) => {
  const { channel, ask, wait, answer, heard, sent } = connect(context);
  ask("lost");
  wait(61);
  ask("next");
  await Promise.resolve();
  sent.forEach(answer);
  assert.deepEqual([heard, channel.busy], [[SILENT, "Python did not answer in time.", "next"], false]);
});
