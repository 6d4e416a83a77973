// A controller whose channel, timers, storage and screen do only what a test tells them.
import { Controller } from "../board/controller.js";

export class FakeTimers {
  time = 0;
  pending = new Set();

  now = () => this.time;
  after = (ms, run) => this.add({ at: this.time + Math.max(0, ms), run });
  every = (ms, run) => this.add({ at: this.time + ms, run, period: ms });

  add(timer) {
    this.pending.add(timer);
    return () => this.pending.delete(timer);
  }

  pass(ms) {
    const end = this.time + ms;
    const first = () => [...this.pending].filter(({ at }) => at <= end).sort((one, other) => one.at - other.at)[0];
    for (let timer = first(); timer; timer = first()) {
      this.time = Math.max(this.time, timer.at);
      if (timer.period) timer.at = this.time + timer.period;
      else this.pending.delete(timer);
      timer.run();
    }
    this.time = end;
  }

  // Time goes by and no timer fires, as on a machine that is asleep.
  sleep(ms) {
    this.time += ms;
  }
}

class FakeChannel {
  queue = [];
  // The message that waits for its answer.
  open = undefined;

  get busy() {
    return this.queue.length > 0;
  }

  ask(compose, onReply) {
    this.queue.push({ compose, onReply });
    if (this.queue.length === 1) this.open = compose();
  }

  answer(reply) {
    const { onReply } = this.queue.shift();
    const [waiting] = this.queue;
    this.open = undefined;
    onReply(reply);
    if (waiting) this.open = waiting.compose();
  }
}

const AT_REST = { next: { kind: "rest" }, moves: [], timer: null, over: false, canHint: false };

// Python's reply at a revision. Each revision has its own record.
export function position(revision, frame = {}, rest = {}) {
  return { revision, frame: { ...AT_REST, ...frame }, record: `record ${revision}`, progress: { moves: 1 }, ...rest };
}

// `opening` answers the message `open`, unless it is null.
export async function openBoard(opening = position(0), { saved, pace, keeps = true } = {}) {
  const [channel, timers, settings] = [new FakeChannel(), new FakeTimers(), new Map([["pace", pace]])];
  const [told, stored] = [{}, []];
  const screen = { held: [], movingMs: 0, known: () => ({}), picture: () => {}, heldMoves: () => screen.held };
  const outputs = "show settle showHint showTime timeRanOut offerWayBack askForList lessonFinished refuse fail".split(
    " ",
  );
  for (const name of outputs) {
    told[name] = [];
    screen[name] = (...values) => {
      told[name].push(values.length > 1 ? values : values[0]);
      return screen.movingMs;
    };
  }
  const store = {
    resume: async () => saved,
    begin: (record, practice) => stored.push([practice ? "practise" : "begin", record]),
    keep: (record) => stored.push(["keep", record]),
  };
  const controller = new Controller({ channel, timers, settings, screen, store: keeps ? store : undefined });
  await controller.open();
  if (opening) channel.answer(opening);
  return { controller, channel, timers, settings, screen, told, stored };
}
