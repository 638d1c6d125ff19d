// Loaded before a solution, so that it reads its input as on Baekjoon: on Linux, from the root.
const fs = require("fs");

const isInput = (path) => /^(\.?\/+)?dev\/stdin$/.test(String(path));
for (const name of ["readFileSync", "readFile"]) {
  const read = fs[name];
  fs[name] = (path, ...more) => read(isInput(path) ? 0 : path, ...more);
}
const { openSync, createReadStream } = fs;
fs.openSync = (path, ...more) => (isInput(path) ? 0 : openSync(path, ...more));
fs.createReadStream = (path, ...more) => (isInput(path) ? process.stdin : createReadStream(path, ...more));

// Many solutions read "input.txt" on any system but Linux.
if (process.platform !== "linux") {
  void [process.stdout, process.stderr]; // Node's own modules must first see the truth
  Object.defineProperty(process, "platform", { value: "linux" });
  Object.defineProperty(require("os"), "EOL", { value: "\n" });
}
require("module").syncBuiltinESMExports();
