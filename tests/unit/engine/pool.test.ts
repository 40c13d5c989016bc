import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { setImmediate as tick } from "node:timers/promises";
import { mostExtraWorkers } from "../../../app/engine/budget";
import { type PartOptions, Pool, type Progress } from "../../../app/engine/pool.ondemand";

class Extra {
  isEnded = false;
  constructor(readonly name: string) {}
  end() {
    this.isEnded = true;
  }
}

interface Call extends PartOptions<Extra> {
  part: string;
  resolve(value: string): void;
  reject(error: unknown): void;
}

/** A pool whose clock, starts and parts all wait for the test. */
function manual(context: TestContext, most: number) {
  let now = 0;
  context.mock.method(performance, "now", () => now);
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const starts: { resolve(extra: Extra): void; reject(): void }[] = [];
  const start = () => new Promise<Extra>((resolve, reject) => starts.push({ resolve, reject }));
  const pool = new Pool(start, most);
  const [calls, heard] = [[] as Call[], [] as Progress<string>[]];
  const last = (part: string) => calls.filter((call) => call.part === part).at(-1) as Call;
  const work = (part: string, options: PartOptions<Extra>) =>
    new Promise<string>((resolve, reject) => calls.push({ part, ...options, resolve, reject }));
  return {
    pool,
    starts,
    heard,
    last,
    dealt: () => calls.map(({ part, worker }) => `${part}:${worker?.name ?? "main"}`).join(" "),
    spread: (parts: string, signal?: AbortSignal) =>
      pool.spread([...parts], work, { signal, onProgress: (progress) => heard.push(progress) }),
    /** A tenth of the part takes this long. */
    advance(part: string, ms: number) {
      last(part).onProgress(0);
      now += ms;
      last(part).onProgress(0.1);
    },
    async join(place: number) {
      const extra = new Extra(`x${place}`);
      starts[place].resolve(extra);
      await tick();
      return extra;
    },
    async finish(parts: string) {
      for (const part of parts) {
        last(part).resolve(part.toUpperCase());
        await tick();
      }
    },
  };
}

test("the main worker begins at once, and short work starts no other", async (context) => {
  const { spread, dealt, advance, finish, starts } = manual(context, 3);
  const all = spread("abc");
  assert.equal(dealt(), "a:main");
  for (const part of "abc") {
    advance(part, 30);
    await finish(part);
  }
  assert.deepEqual([await all, starts], [[..."ABC"], []]);
  assert.deepEqual(await spread(""), []);
});

test("long work that is nearly over starts none either", async (context) => {
  const { spread, advance, finish, starts } = manual(context, 3);
  spread("abcd");
  advance("a", 0);
  await finish("a");
  advance("b", 1000);
  assert.equal(starts.length, 0);
});

for (const [parts, most, started] of [
  ["abcdef", 2, 2],
  ["ab", 7, 1],
  ["abcdef", 0, 0],
] as const) {
  test(`${parts.length} long parts and room for ${most} start ${started}`, (context) => {
    const { spread, advance, starts } = manual(context, most);
    spread(parts);
    advance("a", 1000);
    advance("a", 1000);
    assert.equal(starts.length, started);
  });
}

test("workers join when ready, and results keep the order of the parts", async (context) => {
  const { spread, dealt, advance, join, finish, heard } = manual(context, 2);
  const all = spread("abcd");
  advance("a", 1000);
  await join(1);
  await finish("b");
  await join(0);
  assert.equal(dealt(), "a:main b:x1 c:x1 d:x0");
  await finish("dac");
  assert.deepEqual(await all, [..."ABCD"]);
  assert.deepEqual([...new Set(heard.map(({ done }) => done.join("")))], ["", "AB", "ABCD"]);
  assert.equal(heard.at(-1)?.share, 1);
  spread("efg");
  assert.match(dealt(), /e:main f:x1 g:x0$/);
});

test("the part of a worker that dies goes to another, and none replaces it", async (context) => {
  const { spread, dealt, advance, join, finish, last, starts, pool } = manual(context, 2);
  const all = spread("abc");
  advance("a", 1000);
  starts[1].reject();
  const extra = await join(0);
  await finish("ac");
  last("b").reject(new Error("died"));
  await tick();
  advance("b", 100_000);
  await finish("b");
  assert.equal(dealt(), "a:main b:x0 c:main b:main");
  assert.deepEqual([await all, extra.isEnded, pool.size, starts.length], [[..."ABC"], true, 1, 2]);
});

for (const how of ["a cancel", "the main worker's failure"]) {
  test(`${how} stops every part, and spares the workers for a retry`, async (context) => {
    const { spread, dealt, advance, join, finish, last } = manual(context, 1);
    const [stop, reason] = [new AbortController(), new Error(how)];
    const all = spread("abc", stop.signal);
    advance("a", 1000);
    await join(0);
    if (how === "a cancel") stop.abort(reason);
    else last("a").reject(reason);
    await assert.rejects(all, reason);
    assert.ok(last("b").signal.aborted);
    last("b").reject(reason);
    await finish("a");
    await assert.rejects(spread("z", AbortSignal.abort(reason)), reason);
    spread("de");
    assert.equal(dealt(), "a:main b:x0 d:main e:x0");
  });
}

test("extra workers end once nothing holds them, even one that is still starting", async (context) => {
  const { spread, advance, join, finish, pool, starts } = manual(context, 2);
  const all = spread("abc");
  advance("a", 1000);
  const early = await join(0);
  await finish("abc");
  await all;
  const release = pool.hold();
  context.mock.timers.tick(60_000);
  assert.ok(!early.isEnded);
  release();
  context.mock.timers.tick(60_000);
  const late = await join(1);
  assert.deepEqual([early.isEnded, late.isEnded, pool.size], [true, true, 1]);
  spread("de");
  advance("d", 1000);
  assert.equal(starts.length, 3);
});

test("the cores and the memory both limit the extra workers", () => {
  const most = (hardwareConcurrency: number | undefined, deviceMemory?: number) =>
    [false, true].map((held) => mostExtraWorkers({ hardwareConcurrency, deviceMemory }, held));
  assert.deepEqual(most(undefined, 8), [0, 0]);
  assert.deepEqual(most(2, 8), [1, 1]);
  assert.deepEqual(most(64, 32), [8, 2]);
  assert.deepEqual(most(8, 2), [2, 2]);
  assert.deepEqual(most(8, 0.5), [0, 0]);
  assert.deepEqual(most(8), [4, 1]);
});
