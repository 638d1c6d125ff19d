import { eventually, openTab, pause, PHONE, same, setHost } from "./tab.js";

const CANDY = "#v=1&puzzle=candy&seed=1&size=4x4&mode=judge";
// As a browser copies a page: a table's cells have tabs between them.
const PATHS = `길의 수
문제 설명
n행 m열 격자의 왼쪽 위에서 오른쪽 아래까지 가는 길의 수를 return 하도록 solution 함수를 완성해 주세요.

제한사항
1 ≤ n ≤ 10
1 ≤ m ≤ 101
입출력 예
n\tm\tresult
2\t2\t2
3\t3\t6
`;
const RIGHT = `function solution(n, m) {
  const ways = Array.from({ length: n }, () => Array(m).fill(1));
  for (let i = 1; i < n; i++)
    for (let j = 1; j < m; j++)
      ways[i][j] = ways[i - 1][j] + ways[i][j - 1];
  return ways[n - 1][m - 1];
}`;
const WRONG = RIGHT.replace("ways[n - 1][m - 1]", "ways[n - 1][n - 1]");
const NESTED = `function solution(n, m) {
  let count = 0;
  function walk(left) {
    count++;
    if (left > 0) walk(left - 1);
  }
  walk(n);
  return count;
}`;

export default {
  async "the example is judged and explained in Python, and is there at the next visit"() {
    const tab = await openTab("#problem");
    await setHost("slow");
    await tab.press("#fill-example");
    await tab.until("#limits-standing", /^Every limit/);
    same(
      tab.all("#examples textarea").map(({ value }) => value),
      ["[3,5,8,2,4]", "3", "[7,7,6]", "1"],
    );
    await tab.press("#run");
    await pause(300);
    await tab.press("#stop-judging");
    await tab.until("#judge-status", /^Stopped/);
    await setHost("");

    await tab.press("#run");
    await tab.until("#report .fields", /solution\(\[0,1\]\)Right answer2\s*It returned1/);
    await eventually(() => tab.isShown("#step-through"));
    tab.frame.remove();
    sessionStorage.clear();
    const next = await openTab("#problem");
    same(next.one("#problems").selectedOptions[0].text, "The longest climb");
    same(
      [next.code("#reference"), next.code("#editor")].map((code) => /def solution/.test(code)),
      [true, true],
    );
  },

  async "a pasted problem is edited, stepped through and mended on a phone"() {
    const tab = await openTab("#problem", PHONE);
    tab.paste("#statement", PATHS, "<li>1 ≤ m ≤ 10<sup>1</sup></li>");
    await tab.write("#reference", RIGHT);
    await tab.write("#editor", WRONG);
    await eventually(() => tab.isShown("#limits") && /m <= 10\n/.test(tab.one("#limits").value));
    tab.type("#limits", "limits\n  3 <= n <= 25\n  3 <= m <= 25\n");
    tab.type("#examples textarea", "four");
    await tab.press("#run");
    await tab.until("#judge-status", /as JSON/);
    await tab.press("#examples button");
    await tab.reload();
    await tab.until("#limits-standing", /are yours/);
    await tab.press("#run");
    await tab.until("#report .fields", /solution\(3, 4\)Right answer10\s*It returned6/);

    await tab.press("#step-through");
    same(tab.text(".cm-line.running"), "function solution(n, m) {");
    tab.send("#trace-next", "KeyboardEvent", "keydown", { key: "End" });
    same(tab.text(".cm-line.running").trim(), "return ways[n - 1][n - 1];");
    const cells = (row) => [...row.querySelectorAll("td")].map((one) => one.textContent).join(" ");
    same(tab.all("#variables .grid tr + tr").map(cells), ["1 1 1 1", "1 2 3 4", "1 3 6 10"]);
    await tab.press("#trace-back");
    same(
      tab.all("#variables td.now").map((one) => one.textContent),
      ["10"],
    );
    for (const one of [".cm-line.running", "#trace-next", "#variables dt"])
      same([one, tab.isInSight(tab.one(one))], [one, true]);
    tab.send("#trace-next", "KeyboardEvent", "keydown", { key: "Escape" });
    same(tab.focused.id, "step-through");

    await tab.write("#editor", `// mine\n${WRONG}`);
    await tab.press("#show-fix");
    await tab.press("#apply-fix");
    await tab.until("#fix-status", /^It is applied/);
    same(tab.code("#editor"), `// mine\n${RIGHT}`);
    await tab.press("#undo-fix");
    await eventually(() => tab.code("#editor") === `// mine\n${WRONG}`);
    await tab.write("#editor", WRONG.replace("return", "return 0 +"));
    same([tab.isOn("#apply-fix"), tab.isOn("#step-through")], [false, false]);
  },

  async "a frame that is lost between two runs is made anew"() {
    const tab = await openTab("#problem");
    tab.paste("#statement", PATHS.replace("101", "25"));
    await tab.write("#reference", RIGHT);
    await tab.write("#editor", RIGHT);
    await tab.press("#run");
    await tab.until("#verdict", /^Accepted/);
    await eventually(() => !tab.isShown("#judging"));
    tab.one("iframe[sandbox]").srcdoc = "";
    await tab.write("#editor", WRONG);
    await tab.press("#run");
    await tab.until("#verdict", /^Wrong answer/);
  },

  async "a study that is stopped goes on when asked, and no Stop loses what it has found"() {
    const tab = await openTab("#problem");
    tab.paste("#statement", PATHS.replace("101", "25"));
    await tab.write("#reference", RIGHT);
    await tab.write("#editor", WRONG);
    const stop = () => tab.one("#stop-judging").click();
    const watcher = new tab.window.MutationObserver(() => {
      if (!tab.one("#verdict")) return;
      watcher.disconnect();
      stop();
    });
    watcher.observe(tab.one("#report"), { childList: true });
    await tab.press("#run");
    await tab.until("#judge-status", /^Stopped/);
    same(tab.all("#show-fix").length, 0);

    // After a reload, going on must first load the judge.
    await tab.reload();
    await eventually(() => tab.one("#keep-looking"));
    await tab.press("#keep-looking");
    stop();
    await pause(0);
    same(tab.text("#judge-status").slice(0, 7), "Stopped");

    // Each round has more runs than the last, so one of them is stopped with something to show.
    const headings = () => tab.all("#report h3").length;
    const atFirst = headings();
    for (let wait = 20; headings() === atFirst; wait *= 1.3) {
      await tab.press("#keep-looking");
      await pause(wait);
      stop();
      await eventually(() => !tab.isShown("#judging"));
    }
    same([tab.text("#judge-status").slice(0, 7), headings() > atFirst], ["Stopped", true]);
    if (tab.one("#keep-looking")) await tab.press("#keep-looking");
    await eventually(() => tab.one("#show-fix") && !tab.isShown("#judging"));
    same(tab.all("#unfinished").length, 0);
  },

  async "right code that fails an example is doubted, by the call and both answers"() {
    const tab = await openTab("#problem");
    tab.paste("#statement", PATHS);
    await tab.write("#reference", RIGHT.replace("return", "return (n > 2) +"));
    await tab.write("#editor", RIGHT);
    await tab.press("#run");
    await tab.until("#judge-status", /on solution\(3, 3\), .* answer, 6\. .* as right gives 7/);
  },

  async "edits are one problem's alone, and are dropped only when that is confirmed"() {
    const tab = await openTab("#problem");
    const limits = () => tab.one("#limits").value;
    tab.paste("#statement", PATHS.replace("101", "10"));
    await eventually(() => tab.isShown("#limits"));
    const stated = limits();
    tab.type("#limits", "limits\n  2 <= n, m <= 3\n");
    for (const isConfirmed of [false, true]) {
      tab.window.confirm = () => isConfirmed;
      await tab.press("#drop-edits");
      same(limits() === stated, isConfirmed);
    }
    await tab.until("#limits-standing", /^Every limit/);
    tab.type("#limits", "limits\n  2 <= n, m <= 3\n");
    tab.type("#statement", PATHS.replace("101", "7").replace("3\t3\t6", "3\t4\t12"));
    await eventually(() => /m <= 7\n/.test(limits()));
    await tab.until("#limits-standing", /^Every limit/);
  },

  async "a nested function shares its variables with the one around it"() {
    const tab = await openTab("#problem");
    tab.paste("#statement", PATHS);
    await tab.write("#editor", NESTED);
    await tab.press("#run");
    await tab.press("#step-through");
    const shown = () => tab.all("#variables > *").map((one) => one.textContent);
    tab.send("#trace-next", "KeyboardEvent", "keydown", { key: "End" });
    same(shown().join(" "), "n 2 m 2 count 3");
    await eventually(() => {
      tab.one("#trace-back").click();
      return tab.text(".cm-line.running").includes("count++");
    });
    same(shown().join(" "), "left 0 n 2 m 2 count 3");
  },

  async "a function's own strict mode holds"() {
    const tab = await openTab(CANDY);
    const source = 'function f() { "use strict"\n best = 0 }\nf(); console.log(best)';
    const report = await tab.judge({ puzzle: "candy", language: "javascript", source, study: 0 });
    same(report.verdict, "runtime_error");
  },

  async "an older tab never overwrites newer code"() {
    const first = await openTab(CANDY);
    await first.write("#editor", "print(1)");
    const second = await openTab(CANDY);
    await second.write("#editor", "print(2)");
    second.frame.remove();
    await eventually(() => first.code("#editor") === "print(2)");
    await first.reload();
    same(first.code("#editor"), "print(2)");
    await first.write("#editor", "class Solution {\n  public int solution(int n) { return n; }\n}");
    await first.until("#judge-status", /looks like Java/);
    await first.write("#editor", "func solution(_ n: Int) -> Int {\n  var a = 0\n  return a\n}");
    await first.until("#judge-status", /looks like Swift/);
  },

  async "Python ends as it does on a judge, and has its longs"() {
    const tab = await openTab(CANDY);
    const judged = (source) => tab.judge({ puzzle: "candy", language: "python", source, study: 0 });
    const { counterexample } = await judged(`import array, atexit, io, sys
sys.stdout = kept = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(kept.getvalue()))
print("x", array.array("l", [2**40])[0])`);
    same(counterexample.actual, `x ${2 ** 40}`);
    same((await judged("print(len(range(10**10)))")).code, "unsupported");
  },

  async "a long run is not blamed for a ring, or for a list that is nearly all holes"() {
    const tab = await openTab(CANDY);
    const wait = `const ring = { next: { next: {} } }, seen = [1, 2];
  ring.next.next.next = ring.next;
  seen[2e9] = 3;
  ring.seen = seen;
  ring.rows = Array.from({ length: 20 }, () => Object.assign([], { 2e7: 1 }));
  for (const end = Date.now() + 1200 * (n === 2); Date.now() < end; ) seen[0] = ring.rows.length;
  const ways`;
    const source = RIGHT.replace("const ways", wait);
    const report = await tab.judge({ statement: PATHS, language: "javascript", source, study: 0 });
    same(report.verdict, "accepted");
  },

  async "strings that share their letters, or are let go, do not fill the heap"() {
    const tab = await openTab(CANDY);
    const work = `const text = "x".repeat(1e6), kept = [], stack = [], queue = [];
  const twice = (word) => {return[word, word].join("")};
  for (let i = 0; i < 2000 * (n === 2); i++) {
    kept.push(text + i, text.slice(i));
    stack.push([text, i].join());
    if (i % 100 === 0) stack.length = 0;
    queue.push([text, twice(i)].join());
    queue[i] = null;
    kept.absent?.join().length;
  }
  const ways`;
    const source = RIGHT.replace("const ways", work);
    const report = await tab.judge({ statement: PATHS, language: "javascript", source, study: 0 });
    same(report.verdict, "accepted");
  },

  async "JavaScript that fills the heap is stopped by its limit"() {
    const tab = await openTab(CANDY);
    for (const step of [
      "queue.push([queue.length, 1])",
      "own.lists[0].push(Array(1e6).fill(1))",
      "queue[i] = new Array(1e6).fill(1)",
      "own.map.set(i, Array(1e6).fill(1))",
      "own['row ' + i] = Array(1e6).fill(1)",
      "queue[i] = [i, 1, 2, 3, 4, 5, 6, 7]",
      "own.tail = own.tail.next = { value: [i, 1], next: null }",
      "own.set.add(Array(1e6).fill(1))",
      "queue.unshift(Array(1e6).fill(1))",
      "Array.from({ length: 1e5 }, () => Array(1e6).fill(0))",
      "queue.push([own.text, i].join())",
      "own.set.add([i, own.text].join())",
    ]) {
      const source = `const queue = [], own = { lists: [[]], map: new Map(), set: new Set() };
own.head = own.tail = {};
own.text = "x".repeat(1e6);
for (let i = 0; ; i++) ${step};`;
      const { verdict } = await tab.judge({
        statement: PATHS,
        language: "javascript",
        source: `function solution(n, m) {${source}}`,
        study: 0,
      });
      same([step, verdict], [step, "memory_limit"]);
    }
    const source = "for (const rows = []; ; ) rows.push(Array(1e6).fill(1));";
    const onAPuzzle = await tab.judge({
      puzzle: "candy",
      language: "javascript",
      source,
      study: 0,
    });
    same(onAPuzzle.verdict, "memory_limit");
  },

  async "JavaScript that piles up short strings is stopped by the time limit"() {
    const tab = await openTab(CANDY);
    const pile = "for (let i = 0, seen = {}; ; i++) seen['k' + i] = m;";
    for (const when of ["n === m", "n !== m"]) {
      // Both examples are square, so only a made case meets the second.
      const { verdict, max_seconds } = await tab.judge({
        statement: PATHS,
        reference: { language: "javascript", source: RIGHT },
        language: "javascript",
        source: RIGHT.replace("const ways", `if (${when}) ${pile}\n  const ways`),
        study: 0,
      });
      // The limit is 10 s, and a browser's usual allowance would be 40.
      same([when, verdict, max_seconds < 40], [when, "time_limit", true]);
    }
  },
};
