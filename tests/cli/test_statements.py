"""Judging from a statement, from limits, and from samples with a friend's code."""
import json

from judging import folder, ids
from program import output, refusal, run

STATEMENT = """# [level 1] 가장 긴 오르막

### 문제 설명

<p>높이를 담은 배열 <code>hills</code>에서 가장 긴 오르막의 길이를 return 하세요.</p>
<h5>제한사항</h5>
<ul>
<li>1 ≤ <code>hills</code>의 길이 ≤ 1,000</li>
<li><code>hills</code>의 원소는 10<sup>4</sup> 이하의 자연수입니다.</li>
%s
</ul>
<h5>입출력 예</h5>
<table><tr><th>hills</th><th>result</th></tr><tr><td>[3, 1, 2, 5, 4]</td><td>3</td></tr></table>
"""
RIGHT = """def solution(hills):
    best = run = 1
    for before, here in zip(hills, hills[1:]):
        run = run + 1 if before < here else 1
        best = max(best, run)
    return best
"""
WRONG = RIGHT.replace("before < here", "before <= here")
PROMISE = "봉우리는 항상 하나 이상 존재합니다."
TOP = """#include <stdio.h>
int main(void) {
  int n, best = %s, one;
  for (scanf("%%d", &n); n-- && scanf("%%d", &one);) if (one %s) best = one;
  printf("%%d\\n", best);
}"""
LIMITS = "input\n  n\n  a[n]\nlimits\n  1 <= n <= 1,000\n  -10^9 <= a[i] <= 10^9\n"


def judged(tmp_path, *arguments):
    result = run("test", *arguments, "--json", "--study", "0", cwd=tmp_path)
    assert result.stdout, result.stderr
    return result.returncode, json.loads(result.stdout)


def test_a_saved_folder_is_enough_for_a_counterexample(tmp_path):
    folder(tmp_path, {"p/README.md": STATEMENT % "", "p/오르막\u2005풀이.py": RIGHT,
                      "p/mine.py": WRONG, "p/old.py": "def solution(hills): return 0"})
    status, report = judged(tmp_path, "./p", "p/mine.py")
    assert (status, report["verdict"]) == (1, "wrong_answer")
    assert report["counterexample"]["input"] == "[1,1]\n"
    assert [name.endswith("풀이.py") for name in report["references"]] == [True]
    assert "old.py is not used as a reference" in report["warnings"][0]


def test_with_no_reference_only_the_examples_are_run(tmp_path):
    folder(tmp_path, {"p.md": STATEMENT % "", "mine.py": WRONG})
    status, report = judged(tmp_path, "--statement", "p.md", "mine.py")
    assert (status, report["cases"], ids(report["findings"])) == (0, 1, ["not-at-the-limits"])


def test_a_limit_that_is_not_understood_leaves_a_disagreement(tmp_path):
    folder(tmp_path, {"p.md": STATEMENT % f"<li>{PROMISE}</li>", "right.py": RIGHT,
                      "mine.py": WRONG})
    problem = ["--statement", "p.md", "--reference", "right.py", "mine.py"]
    status, report = judged(tmp_path, *problem, "--csv", "grades.csv", "--report", "pages")
    assert (status, report["verdict"], report["cases"]) == (0, "accepted", 1)
    assert "counterexample" not in report and not report["tested"]["at_the_limits"]
    assert report["disagreement"]["input"] == "[1,1]\n"
    assert report["disagreement"]["unchecked"] == [PROMISE]
    for name in ("grades.csv", "pages/index.html", "pages/mine.html"):
        assert "the reference disagree" in (tmp_path / name).read_text(encoding="utf-8")
    text = output("test", *problem, "--study", "0", "--lang", "ko", cwd=tmp_path)
    assert text.startswith("풀이와 정답 코드의 결과가 다릅니다") and PROMISE in text

    printed = output("limits", "--statement", "p.md", cwd=tmp_path)
    assert "1 <= hills[i] <= 10000\n" in printed and f"#   {PROMISE}" in printed
    (tmp_path / "limits.txt").write_text(printed, encoding="utf-16")
    assert judged(tmp_path, *problem, "--limits", "limits.txt")[1]["verdict"] == "wrong_answer"


def test_a_reference_that_crashes_shows_a_limit_left_unsaid(tmp_path):
    picky = RIGHT.replace("    best = run = 1", "    best = run = 1 if hills[1] else 1")
    folder(tmp_path, {"p.md": STATEMENT % "", "right.py": picky, "mine.py": WRONG})
    status, report = judged(tmp_path, "--statement", "p.md", "--reference", "right.py", "mine.py")
    assert status == 0 and "leaves unsaid" in report["disagreement"]["unchecked"][0]


def test_limits_are_a_generator_and_a_validator(tmp_path):
    folder(tmp_path, {"p/limits.txt": LIMITS, "p/1.in": "1\n2000000000\n", "p/1.out": "7\n",
                      "right.c": TOP % ("-2000000000", "> best"), "mine.c": TOP % ("0", "> best")})
    status, report = judged(tmp_path, "./p", "mine.c", "--reference", "right.c")
    assert (status, report["counterexample"]["input"]) == (1, "1\n-1\n")
    assert "a[0] = 2000000000" in report["warnings"][0]
    status, report = judged(tmp_path, "--limits", "p/limits.txt", "--reference", "right.c",
                            "right.c")
    assert status == 0 and report["tested"]["at_the_limits"]
    assert report["tested"]["largest_tokens"] == 1001
    folder(tmp_path, {"p/limits.txt": LIMITS + "  distinct b\n"})
    assert "limits.txt:7: the input has no 'b'" in refusal("test", "./p", "mine.c", cwd=tmp_path)


def test_samples_and_a_friends_code_give_a_disagreement(tmp_path):
    folder(tmp_path, {"p/1.in": "4\n3 9 2 5\n", "p/1.out": "9\n", "right.c": TOP % ("0", "> best"),
                      "mine.c": TOP % ("0", "> best + 1")})
    status, report = judged(tmp_path, "./p", "mine.c", "--reference", "right.c")
    assert (status, report["cases"]) == (0, 1)
    assert report["disagreement"]["expected"] != report["disagreement"]["actual"]
    table = output("test", "./p", "mine.c", "right.c", "--reference", "right.c", "--study", "0",
                   cwd=tmp_path)
    assert table.count("disagrees with the reference") == 1
    assert "  n\n  a[n]\n" in output("limits", "p", cwd=tmp_path)


def test_sweas_files_are_cases_and_the_failing_test_stands_alone(tmp_path):
    source = """import sys
sys.stdin = open("sample_input.txt")
for test in range(1, int(input()) + 1):
    input()
    print(f"#{test}", max(%s))
"""
    folder(tmp_path, {"p/sample_input.txt": "3\r\n2\r\n4 7\r\n3\r\n9 10 2\r\n1\r\n5",
                      "p/sample_output.txt": "#1 7\r\n#2 10\r\n#3 5",
                      "right.py": source % "map(int, input().split())",
                      "mine.py": source % "input().split()"})
    status, report = judged(tmp_path, "./p", "right.py")
    assert status == 0 and "uses-files" in ids(report["findings"])
    example = judged(tmp_path, "./p", "mine.py")[1]["counterexample"]
    assert example["input"] == "1\n3\n9 10 2\n"
    assert (example["expected"], example["actual"]) == ("#1 10", "#1 9")


def test_leetgos_cases_join_the_examples(tmp_path):
    folder(tmp_path, {"p/question.md": "**Example 1:**\n\n```\nInput: n = 2\nOutput: 4\n```\n",
                      "p/testcases.txt": "input:\n2\noutput:\n4\n\ninput:\n3\noutput:\n9\n",
                      "mine.py": "class Solution:\n    def f(self, n):\n        return n + n\n"})
    assert judged(tmp_path, "./p", "mine.py")[1]["counterexample"]["expected"] == "9"


def test_what_has_no_examples_is_refused(tmp_path):
    folder(tmp_path, {"p/README.md": "# Notes\n"})
    assert "no examples" in refusal("limits", "--statement", "p/README.md", cwd=tmp_path)
    assert "no statement with examples" in refusal("limits", "p", cwd=tmp_path)
    assert "--statement" in refusal("limits", "p/README.md", cwd=tmp_path)


def test_a_reference_that_returns_undefined_is_not_disagreed_with(tmp_path):
    folder(tmp_path, {"p.md": STATEMENT % f"<li>{PROMISE}</li>",
                      "right.js": "function solution(hills) { if (hills.length > 1) return 3 }",
                      "mine.py": "def solution(hills): return 3"})
    status, report = judged(tmp_path, "--statement", "p.md", "--reference", "right.js", "mine.py")
    assert status == 0 and "disagreement" not in report
