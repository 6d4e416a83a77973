import assert from "node:assert/strict";
import { test } from "node:test";
import { editKeys } from "../cells/edits.js";
import { Session } from "../cells/session.js";

function setUp() {
  const [workers, ends] = [[], []];
  const startWorker = () => {
    const worker = { sent: [], postMessage: (data) => worker.sent.push(data), terminate: () => (worker.ended = true) };
    worker.say = (data) => worker.onmessage({ data });
    workers.push(worker);
    return worker;
  };
  const session = new Session({ startWorker }, (why) => ends.push(why));
  const run = (shown = []) => session.run(1, "", (piece) => shown.push(piece.text), new AbortController().signal);
  return { session, workers, ends, run };
}

test("an edit follows a cell that has moved, and no other", () => {
  const [a, b] = editKeys("/page", ["a", "b"]);
  const later = editKeys("/page", ["new", "b", "a changed"]);
  assert.deepEqual([later.indexOf(a), later.indexOf(b)], [-1, 1]);
  assert.notEqual(editKeys("/other", ["a"])[0], a);
  assert.equal(new Set([a, ...editKeys("/page", ["a", "a"])]).size, 3);
});

test("Stop ends the queued runs too, and the old worker is heard no more", async () => {
  const { session, workers, ends, run } = setUp();
  assert.equal(workers.length, 0);
  const runs = [run(), run()];
  session.stop();
  assert.deepEqual(await Promise.all(runs), ["stopped", "stopped"]);
  assert.ok(workers[0].ended);
  const shown = [];
  const next = run(shown);
  workers[0].say({ fatal: "late" });
  workers[1].say({ piece: '{"run": 3, "text": "new"}' });
  workers[1].say({ channel: "run", reply: '{"run": 3, "finished": true}' });
  assert.deepEqual([await next, shown, ends.length], ["done", ["new"], 1]);
});

test("a failure to start is told from a crash", async () => {
  const { workers, ends, run } = setUp();
  const first = run();
  workers[0].say({ fatal: "Python could not start" });
  assert.equal(await first, "error");
  run();
  workers[1].say({ piece: '{"run": 2, "kind": "start"}' });
  workers[1].say({ channel: "run", fatal: "stack" });
  assert.match(ends[0], /press Run to try again/);
  assert.match(ends[1], /crashed.*names/);
});

test("a reply reaches the views of its own board, until they are closed", () => {
  const { session, workers } = setUp();
  session.start();
  const heard = [];
  const views = [1, 1, 2].map((board, index) => {
    const closing = new AbortController();
    session.model({ channel: `${index}`, board }, closing.signal).on("msg:custom", () => heard.push(index));
    return closing;
  });
  workers[0].say({ channel: "0", reply: "{}" });
  views[1].abort();
  workers[0].say({ channel: "0", reply: "{}" });
  assert.deepEqual(heard, [0, 1, 0]);
  assert.deepEqual(workers[0].sent.at(-1), { channel: "close", message: '"1"' });
});
