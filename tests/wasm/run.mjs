// Usage: node run.mjs test|bench MODULE, where MODULE is what wasm-bindgen made of checks.rs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const [job, path] = process.argv.slice(2);
const rules = createRequire(import.meta.url)(path);

function playPinnedRuns() {
  const read = (name) => readFileSync(new URL(`../fixtures/pinned/${name}`, import.meta.url));
  const runs = JSON.parse(read("runs.json"));
  assert.ok(runs.length > 0);
  for (const { name, report } of runs) {
    const played = JSON.parse(rules.verify(read(`${name}.replay`)));
    for (const [field, pinned] of Object.entries(report)) {
      assert.deepEqual(played[field], pinned, `${name}: ${field} differs as WebAssembly`);
    }
  }
  console.log(`The ${runs.length} pinned runs go the same as WebAssembly.`);
}

function timeRollback() {
  const horde = rules.Horde.gather();
  const times = [];
  for (let round = 0; round < 51; round++) {
    const start = performance.now();
    const count = horde.roll_back();
    times.push((performance.now() - start) / count);
  }
    report("restore and 30 ticks", times);
}

function timePrediction() {
  const room = rules.WatchedRoom.open();
  const times = [];
  for (let frame = 0; frame < 1201; frame++) {
    room.move_on();
    const start = performance.now();
    room.watch();
    times.push(performance.now() - start);
  }
  report("a frame's online work at 250 ms", times);
}

function report(work, times) {
  const median = times.sort((a, b) => a - b)[times.length >> 1];
  const frames = (median * 60) / 1000;
  console.log(`${work}, as WebAssembly: ${median.toFixed(2)} ms, or ${frames.toFixed(3)} of a 60 Hz frame`);
}

if (job === "bench") {
    timeRollback();
  timePrediction();
} else {
  playPinnedRuns();
}
