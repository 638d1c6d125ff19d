// Counts where the solution in its first argument spends its time. See profile.cpp.
const fs = require("fs");
const { pathToFileURL } = require("url");
const { Worker, isMainThread, workerData } = require("worker_threads");

if (isMainThread) {
  globalThis.gridmaxLine = new Int32Array(new SharedArrayBuffer(8));
  const sampler = new Worker(__filename, { workerData: globalThis.gridmaxLine });
  sampler.unref();
  import(pathToFileURL(process.argv[2]));
} else {
  const samples = new Map();
  for (let left = Number(fs.readFileSync(".time", "utf8")); left > 0; left -= 4) {
    Atomics.wait(workerData, 1, 0, 4);
    const line = Atomics.load(workerData, 0);
    samples.set(line, (samples.get(line) ?? 0) + 1);
  }
  fs.writeSync(2, `\n@gridmax ${[...samples].flat().join(" ")}\n`);
  process.kill(process.pid);
}
