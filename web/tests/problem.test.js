import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { inRepository, native, pageTest, until } from "./browser.js";

const read = (path) => readFileSync(inRepository(path), "utf8");
const FOLDER = "examples/problems/uphill";
const ATTEMPT = "examples/uphill_attempt.py";
const UPHILL = {
  statement: read(`${FOLDER}/README.md`),
  reference: { language: "python", source: read(`${FOLDER}/accepted.py`) },
  language: "python",
  source: read(ATTEMPT),
};

const judged = (page, options) =>
  page.evaluate(async (request) => (await import("./judge.js")).judge(request), options);

pageTest("a function gets the program's own counterexample and trace", async (page) => {
  const report = await judged(page, { ...UPHILL, trace: true });
  let expected;
  try {
    native(`test ${FOLDER} ${ATTEMPT} --json --trace --fresh`);
  } catch ({ stdout }) {
    expected = JSON.parse(stdout);
  }
  assert.equal(report.verdict, "wrong_answer");
  assert.equal(report.counterexample.call, expected.counterexample.call);
  assert.deepEqual(report.trace, expected.trace);
});

pageTest("limits that are given hold, and a doubt is no verdict", async (page) => {
  const level = "limits\n  1 <= len(heights) <= 9\n  5 <= heights[i] <= 5\n";
  const examples = [{ input: "[5,5]", expected: "1" }];
  const within = await judged(page, { ...UPHILL, limits: level, examples, study: 0 });
  assert.deepEqual([within.verdict, within.disagreement], ["accepted", undefined]);

  const unknown = "산책로는 언제나 언덕을 넘어갑니다.";
  const statement = UPHILL.statement.replace("- 1 ≤", `- ${unknown}\n- 1 ≤`);
  const doubted = await judged(page, { ...UPHILL, statement, study: 0 });
  assert.equal(doubted.verdict, "accepted");
  assert.deepEqual(doubted.disagreement.unchecked, [unknown]);
});

pageTest(
  "axe-core finds nothing in a problem, its report or its steps",
  async (page) => {
    await page.click("#fill-example");
    await page.click("#run");
    await page.click("#step-through");
    await page.keyboard.press("End");
    await until(page, "variables", "heights");
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  },
  { link: "#problem", locale: "ko" },
);
