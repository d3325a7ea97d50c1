// Times the same requests in Chromium's WebAssembly and in a native release build, each on one thread,
// and checks that both give the same events. Run `npm run build` first.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { launch, serve } from "./browser.js";

/** Each side takes turns at each workload this often, and its best time counts. */
const ROUNDS = 25;

const NATIVE = ["run", "--quiet", "--locked", "--release", "-p", "alphametic-wasm", "--example", "native"];
const native = spawn("cargo", NATIVE, { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: native.stdout })[Symbol.asyncIterator]();

async function runNative(requests) {
  native.stdin.write(`${JSON.stringify(requests)}\n`);
  return JSON.parse((await answers.next()).value);
}

const [browser, server] = [await launch(), await serve("generated")];
const page = await browser.newPage();
await page.goto(`${server.address}alphametic.js`);
await page.evaluate(async () => {
  globalThis.engine = await import(location.href);
  await globalThis.engine.default({
    module_or_path: await (await fetch("alphametic_bg.wasm")).arrayBuffer(),
  });
});

const runWasm = (requests) =>
  page.evaluate((requests) => {
    const events = [];
    const started = performance.now();
    for (const request of requests)
      globalThis.engine.respond(request, { emit: (event) => events.push(event) });
    return { milliseconds: performance.now() - started, events };
  }, requests);

async function generated(recipe) {
  const { events } = await runNative([JSON.stringify({ generate: { seed: 1, ...recipe } })]);
  return events.flatMap((event) => JSON.parse(event).puzzle?.text ?? []).map((puzzle) => ({ puzzle }));
}

// Each workload takes some milliseconds, which is long for the browser's coarse clock and short for a busy machine.
const sums = await generated({ theme: "animals", addends: "2..4", random: 1000 });
const products = await generated({ theme: "food", shape: "product", random: 200 });
const skeletons = await generated({ shape: "skeleton-division", random: 10 });
const solve = (source) => ({ solve: { source, limit: 10 } });
const tenCounts = (source) => Array(10).fill({ count: source });
const WORKLOADS = {
  [`solve ${sums.length} sums`]: sums.map(solve),
  [`solve ${products.length} products`]: products.map(solve),
  [`solve ${skeletons.length} skeletons`]: skeletons.map(solve),
  "count a sum in base 18, 10 times": tenCounts({ puzzle: "DONALD + GERALD + HAROLD = ROBERTS", base: "18" }),
  "count a sum of fractions, 10 times": tenCounts({ puzzle: "A/BC + D/EF + G/HI = 1" }),
  "count equal products of ten letters, 10 times": tenCounts({ puzzle: "ABC * DE = FGH * IJ" }),
  "explain 3 sums": ["TO + GO = OUT", "SEND + MORE = MONEY", "CROSS + ROADS = DANGER"].map((puzzle) => ({
    explain: { puzzle },
  })),
  "generate an easy sum": [{ generate: { theme: "food", addends: "2..2", grade: "easy", limit: 1 } }],
};

const rows = {};
for (const [name, workload] of Object.entries(WORKLOADS)) {
  const requests = workload.map((request) => JSON.stringify(request));
  const best = { native: Infinity, wasm: Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    const [one, other] = [await runNative(requests), await runWasm(requests)];
    assert.deepEqual(other.events, one.events, name);
    assert(one.events.length > 0 && !one.events.some((event) => JSON.parse(event).fault), name);
    best.native = Math.min(best.native, one.milliseconds);
    best.wasm = Math.min(best.wasm, other.milliseconds);
  }
  const rounded = (value) => Number(value.toFixed(2));
  rows[name] = {
    "native ms": rounded(best.native),
    "wasm ms": rounded(best.wasm),
    ratio: rounded(best.wasm / best.native),
  };
}
console.table(rows);
const logs = Object.values(rows).map(({ ratio }) => Math.log(ratio));
console.log(`geometric mean: ${Math.exp(logs.reduce((sum, log) => sum + log) / logs.length).toFixed(2)}`);

native.stdin.end();
await browser.close();
server.close();
