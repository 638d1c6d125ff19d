import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { inRepository, native, pageTest, until } from "./browser.js";

const read = (path) => readFileSync(inRepository(path), "utf8");
const RIGHT_JS = read("tests/solutions/candy/right.js");
const RIGHT_PY = read("src/solve/puzzles/candy/embedded/candy.py");
const ATTEMPT = read("examples/candy_attempt.py");
const IN_JUDGE = { link: "#v=1&puzzle=candy&seed=1&size=4x4&mode=judge" };

/** The report, or the error. */
const judged = (page, language, source, options = {}) =>
  page.evaluate(
    async (request) => {
      const { judge } = await import("./judge.js");
      return judge(request).catch(({ name, code, message }) => ({ name, code, message }));
    },
    { puzzle: "candy", language, source, study: 0, ...options },
  );

/** What it prints for the first sample, which is "3 CCP CCP PPC". It must print a wrong answer. */
async function printed(page, language, source) {
  const report = await judged(page, language, source);
  assert.equal(report.verdict, "wrong_answer", JSON.stringify(report));
  return report.counterexample.actual;
}

async function type(page, source) {
  await page.click("#editor .cm-content");
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText(source);
}

pageTest("a wrong solution gets the program's own report", async (page) => {
  const report = await judged(page, "python", ATTEMPT, { lang: "ko" });
  let expected;
  try {
    native(`test candy examples/candy_attempt.py --json --study 0 --fresh --lang ko`);
  } catch ({ stdout }) {
    expected = JSON.parse(stdout);
  }
  assert.deepEqual(Object.keys(report), Object.keys(expected));
  for (const key of ["verdict", "cases", "passed", "diagnosis"])
    assert.deepEqual(report[key], expected[key]);
});

pageTest("right solutions are accepted, and nothing leaks between their cases", async (page) => {
  const leakyPython = `import math, builtins, os
assert not (hasattr(math, "seen") or hasattr(builtins, "seen") or os.path.exists("seen"))
math.seen = builtins.seen = open("seen", "w")\n`;
  const leakyScript =
    "if (Array.prototype.seen || globalThis.seen) throw 1;\nArray.prototype.seen = seen = 1;\n";
  assert.equal((await judged(page, "python", leakyPython + RIGHT_PY)).verdict, "accepted");
  assert.equal((await judged(page, "javascript", leakyScript + RIGHT_JS)).verdict, "accepted");
});

pageTest("Python reads and ends in the usual ways", async (page) => {
  for (const source of [
    "import sys\nprint('x', sys.stdin.readline().strip()); exit(); print(1)",
    "print('x', open(0).read().split()[0]); quit(0)",
    "import sys, os\nos.write(1, b'x ' + sys.stdin.buffer.readline()); os._exit(0)",
    "print('x', next(open('/dev/stdin')))",
    "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1)\nprint('x', f(30000) + int(input()))",
  ]) {
    assert.equal(await printed(page, "python", source), "x 3", source);
  }
});

pageTest("JavaScript reads and ends in the usual ways", async (page) => {
  const lines = 'require("readline").createInterface({ input: process.stdin })';
  for (const source of [
    'const { count } = require("console"); console.log("x %d", `${require("fs").readFileSync(0)}`[0])',
    `const all = []; ${lines}.on("line", (line) => all.push(line)).on("close", () => { console.log("x", all[0]); process.exit(); console.log(1); })`,
    `(async () => { for await (const line of ${lines}) return console.log("x", line); })()`,
    'let text = ""; process.stdin.on("data", (more) => (text += more)).on("end", () => process.stdout.write("x " + text[0]))',
    'import { readFileSync } from "node:fs";\nconsole.log("x", readFileSync("/dev/stdin", "utf8")[0]);',
    `const down = (n) => (n === 0 ? 0 : up(n - 1)); function up(n) { return down(n) + 0; }
     console.log("x", down(40000) + Math.max(...Array(200000).fill(0)) + Number(require("fs").readFileSync(0, "utf8")[0]))`,
  ]) {
    assert.equal(await printed(page, "javascript", source), "x 3", source);
  }
});

pageTest("each way of failing has its verdict, and the page lives on", async (page) => {
  for (const [language, source, verdict] of [
    ["python", "print(", "compile_error"],
    ["python", "x = []\nx[1]\nprint(x)", "runtime_error"],
    ["python", "while True:\n    try:\n        pass\n    except:\n        pass", "time_limit"],
    ["python", "while True: print(10**99)", "output_limit"],
    ["python", "x = []\nwhile True: x.append(bytearray(10**7))", "memory_limit"],
    ["javascript", "let x = ;", "compile_error"],
    ["javascript", "const x = [];\nconsole.log(x[0][0]);", "runtime_error"],
    ["javascript", "for (;;) console.log(1)", "output_limit"],
    ["javascript", "const x = []; for (;;) x.push(new Float64Array(1e7));", "memory_limit"],
  ]) {
    const report = await judged(page, language, source, { puzzle: "garage" });
    assert.equal(report.verdict, verdict, source);
    if (verdict === "runtime_error")
      assert.equal(report.findings.find(({ id }) => id === "crash-line").line, 2);
  }
});

pageTest("what a browser lacks is said, and is no verdict", async (page) => {
  for (const [language, source, cause] of [
    ["python", "import threading\nthreading.Thread(target=print).start()", "threading"],
    ["javascript", 'new (require("worker_threads").Worker)("")', "worker_threads"],
    ["java", "", "Python and JavaScript"],
  ]) {
    const { name, message } = await judged(page, language, source);
    assert.ok(name === "GridmaxError" && message.includes(cause), message);
  }
});

pageTest("a solution has no origin, and so none of the page's storage", async (page) => {
  const source = `let reach = "open";
    try { indexedDB.open("x"); } catch { reach = "shut"; }
    console.log(self.origin, typeof document, reach);`;
  assert.equal(await printed(page, "javascript", source), "null undefined shut");
});

pageTest(
  "the page marks the line, shows the fix on request, and keeps it all",
  async (page) => {
    const wrong = RIGHT_JS.replace("? down + 1", "? across + 1");
    await type(page, wrong);
    assert.equal(await page.inputValue("#source-language"), "javascript");
    await page.click("#run");
    await until(page, "verdict", "Wrong answer");
    await page.waitForSelector("#show-fix");
    assert.match(await page.textContent(".cm-line.suspect"), /down = board/);
    assert.equal(await page.isVisible("#fix"), false);
    await page.click("#show-fix");
    await until(page, "fix", "down + 1");
    await page.waitForSelector("#failing-board");
    await page.evaluate(axe.source);
    assert.deepEqual(
      (await page.evaluate(() => window.axe.run())).violations.map(({ id }) => id),
      [],
    );
    assert.ok(!decodeURIComponent(page.url()).includes("require"));

    await page.click("#language");
    await until(page, "verdict", "틀렸습니다");
    await page.click("#open-in-solve");
    await until(page, "status", "1수 중");
    await page.goBack();
    await page.reload();
    await until(page, "verdict", "틀렸습니다");
    await until(page, "editor", "? across + 1");
  },
  IN_JUDGE,
);

pageTest(
  "a slow solution gets its fix within the page's own limit, or else by looking on",
  async (page) => {
    await type(page, read("tests/solutions/candy/brute_force_from_two.py"));
    await page.click("#run");
    for (let round = 0; round < 2; round++) {
      await page.waitForSelector("#judging");
      await page.waitForSelector("#judging", { state: "hidden" });
      if (await page.isVisible("#show-fix")) break;
      await until(page, "unfinished", "Time ran out");
      await page.click("#keep-looking");
    }
    await page.click("#show-fix");
    await until(page, "fix", "range(1, n)");
  },
  IN_JUDGE,
);

pageTest(
  "Stop ends an endless loop, and other languages are pointed to the program",
  async (page) => {
    await type(page, "console.log; for (;;);\nconsole.log(1)");
    await page.click("#run");
    await until(page, "judge-status", "Testing");
    await page.click("#stop-judging");
    await until(page, "judge-status", "Stopped");
    assert.equal(await page.evaluate(() => document.activeElement.id), "run");
    await type(page, read("tests/solutions/candy/right.java"));
    await until(page, "judge-status", /Java.*gridmax test candy/s);
  },
  IN_JUDGE,
);

pageTest(
  "once it has judged, it works with no network",
  async (page, server) => {
    await type(page, "print(input(), 'x')");
    await page.click("#run");
    await until(page, "verdict", "Wrong answer");
    server.isDown = true;
    await page.reload();
    await type(page, "print(");
    await page.click("#run");
    await until(page, "verdict", "Compile error");
  },
  IN_JUDGE,
);
