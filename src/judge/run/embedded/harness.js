// Runs JavaScript solutions, each in a context of its own. harness.hpp has the protocol.
const { EventEmitter } = require("events");
const fs = require("fs");
const util = require("util");
const vm = require("vm");

const [FINISHED, CRASHED, OVER_BUDGET] = [0, 1, 2];

class End {
  constructor(ending) {
    this.ending = ending;
  }
}

// The parts of Node that solutions read and write through. `later` gets what they wait for.
function surroundings(input, write, later) {
  const stdin = Object.assign(new EventEmitter(), { fd: 0, setEncoding() {}, resume() {} });
  later(() => stdin.emit("data", input));
  later(() => stdin.emit("end"));
  const createInterface = () => {
    const lines = input.replace(/\n$/, "").split("\n");
    const reader = Object.assign(new EventEmitter(), {
      close() {
        lines.length = 0;
        const listeners = reader.listeners("close");
        reader.removeAllListeners();
        listeners.forEach((listener) => listener());
      },
      question: (prompt, listener) => (write(prompt), reader.once("line", listener)),
      [Symbol.asyncIterator]: () => lines.splice(0).values(),
    });
    const feed = () => (lines.length ? (reader.emit("line", lines.shift()), later(feed)) : reader.close());
    later(feed);
    return reader;
  };
  const readFileSync = (path, encoding) => {
    if (path !== 0 && !/^(\.?\/+)?dev\/stdin$/.test(path)) return fs.readFileSync(path, encoding);
    return encoding ? input : Buffer.from(input);
  };
  const exit = (status) => {
    throw new End(status ? CRASHED : FINISHED);
  };
  const { platform, env, argv, hrtime } = process;
  const modules = {
    fs: { readFileSync, writeSync: (file, text) => file === 1 && write(text) },
    readline: { createInterface },
    console: { log: (...values) => write(`${util.format(...values)}\n`), error() {} },
    process: { stdin, stdout: { write }, stderr: { write() {} }, exit, platform, env, argv, hrtime },
  };
  return {
    require: (name) => modules[name.replace("node:", "")] ?? require(name),
    process: modules.process,
    console: modules.console,
    module: {},
    exports: {},
    __dirname,
    Buffer,
  };
}

function run(source, input, milliseconds, mostOutput) {
  let output = "";
  const write = (text) => {
    if ((output += text).length > mostOutput) throw new End(OVER_BUDGET);
  };
  const waiting = [];
  const globals = surroundings(input, write, (step) => waiting.push(step));
  globals.gridmaxDrain = () => {
    while (waiting.length) waiting.shift()();
  };
  try {
    const context = vm.createContext(globals, { microtaskMode: "afterEvaluate" });
    for (const script of [`(function () {${source}\n})()`, "gridmaxDrain()"]) {
      vm.runInContext(script, context, { timeout: milliseconds });
    }
    return [FINISHED, output];
  } catch (error) {
    if (error instanceof End) return [error.ending, output];
    const timedOut = error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    return [timedOut ? OVER_BUDGET : CRASHED, "", timedOut];
  }
}

// A context's timeout goes by the clock, so a run that mostly waited for a core gets longer.
function runWithin(source, input, microseconds, mostOutput) {
  for (let patience = 1; ; patience *= 4) {
    const start = process.cpuUsage();
    const [ending, output, timedOut] = run(source, input, Math.ceil((patience * microseconds) / 1000), mostOutput);
    const { user, system } = process.cpuUsage(start);
    if (!timedOut || user + system > 0.7 * microseconds || patience > 16) return [ending, output, user + system];
  }
}

const decode = (hex, last) => (hex === "-" ? last : Buffer.from(hex.slice(1), "hex").toString());
let source = "";
let input = "";
for (const line of fs.readFileSync(0, "latin1").trimEnd().split("\n")) {
  const [microseconds, , mostOutput, variant, data] = line.split(" ");
  source = decode(variant, source).replace(/^#!/, "//");
  input = decode(data, input);
  const [ending, output, cost] = runWithin(source, input, Number(microseconds), Number(mostOutput));
  fs.writeFileSync(1, `@gridmax ${ending} ${cost} 0 x${Buffer.from(output).toString("hex")}\n`);
}
