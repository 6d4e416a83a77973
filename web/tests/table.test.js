import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "../table/connection.js";
import { patched } from "../table/patches.js";
import { Turns } from "../table/turns.js";
import { FakeTimers } from "./fakes.js";

function connected() {
  const [sockets, timers, sights] = [[], new FakeTimers(), []];
  const connect = () => {
    const socket = { sent: [], send: (text) => socket.sent.push(JSON.parse(text)), close() {} };
    socket.say = (message) => socket.onmessage({ data: JSON.stringify(message) });
    sockets.push(socket);
    return socket;
  };
  const listener = { hello: () => ({ token: "t" }), onSight: (sight) => sights.push(sight), onNews() {}, onBreak() {} };
  const connection = new Connection(connect, timers, listener);
  connection.open();
  sockets[0].onopen();
  sockets[0].say({ patch: [{ ply: 0 }] });
  return { connection, sockets, timers, sights };
}

test("a patch changes fields, moves and changes items, and keeps the rest as it was", () => {
  const old = { log: ["a"], sprites: [{ id: "a", x: 1 }, { id: "b", x: 2 }, { id: "c" }], pad: { key: 1 } };
  const next = patched(old, { sprites: [null, [[1, { x: [5] }], { id: "d" }, 0]], pad: [null] });
  assert.deepEqual(next, { log: ["a"], sprites: [{ id: "b", x: 5 }, { id: "d" }, { id: "a", x: 1 }], pad: null });
  assert.equal(next.log, old.log);
  assert.equal(old.sprites[1].x, 2);
});

test("a socket that falls silent is replaced, and its unanswered move is not sent again", () => {
  const { connection, sockets, timers, sights } = connected();
  const replies = [];
  timers.pass(11_000);
  sockets[0].say({});
  connection.ask({ type: "move" }, (reply) => replies.push(reply));
  timers.pass(11_000);
  assert.deepEqual([connection.problem, sockets.length, replies], ["", 1, []]);
  timers.pass(1250);
  assert.match(connection.problem, /lost/);
  assert.deepEqual(replies, [{ stale: true }]);
  sockets[1].onopen();
  sockets[1].say({ patch: [{ ply: 1 }] });
  assert.deepEqual([connection.problem, sockets[1].sent, sights], ["", [{ token: "t" }], [{ ply: 0 }, { ply: 1 }]]);
});

test("a refusal is shown and tried again slowly, but a table that has gone is not", () => {
  const { connection, sockets, timers } = connected();
  sockets[0].say({ closing: "Full." });
  sockets[0].onclose({ code: 4000 });
  timers.pass(9000);
  assert.deepEqual([connection.problem, sockets.length], ["Full.", 1]);
  timers.pass(1000);
  sockets[1].onclose({ code: 4004 });
  timers.pass(60_000);
  assert.deepEqual([connection.isGone, sockets.length], [true, 2]);
});

test("a turn is announced once, however often its dice roll", () => {
  const turns = new Turns();
  const at = (moves, active) => ({
    frame: { moves, seats: [{ active }], next: { kind: "rest" } },
    you: { seat: 0 },
    room: { undo: [] },
    clock: { seats: [] },
  });
  const sights = [
    at([], false),
    at([1], true),
    at([], true),
    at([1], true),
    at([], false),
    at([], true),
    at([1], true),
  ];
  assert.deepEqual(
    sights.map((sight) => turns.begins(sight)),
    [false, true, false, false, false, false, true],
  );
});
