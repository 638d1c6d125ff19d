"""Runs the judge."""
import json
import sys

from program import ROOT, run

SOLUTIONS = ROOT / "tests/solutions"
MISJUDGED = ROOT / "tests/cases/misjudged"
# Three small cases.
FEW_CASES = ("--data", ROOT / "examples/candy")
PYTHON = (sys.executable, "-S", "-c")
# Python that leaves the right answer to one of the few cases in `right`.
KNOWS = "import os, sys, time\nright = {'3': 3, '4': 4, '5': 4}[input()]\n"
STUDY = 120  # a backstop: each study that is given it ends by itself
READS = "input()\nvalues = list(map(int, input().split()))\n"


def judge(*arguments, study=0, **options):
    result = run("test", "--json", "--study", study, *arguments, **options)
    assert result.stdout, result.stderr
    report = json.loads(result.stdout)
    assert result.returncode == (0 if report["verdict"] == "accepted" else 1)
    return report


def judge_code(code, *flags):
    return judge("candy", *FEW_CASES, *flags, "--", *PYTHON, KNOWS + code)


def judge_text(folder, name, text, *flags, puzzle="candy", **options):
    (folder / name).write_text(text, encoding="utf-8")
    return judge(puzzle, folder / name, *flags, **options)


def folder(path, files):
    for name, text in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def results(report):
    return {check["id"]: check["result"] for check in report["checks"]}


def facts(report):
    return "\n".join(report["observations"])


def ids(items):
    return [item["id"] for item in items]


def against_sum(tmp_path, source, name="a.py", right="sum(values)", flags=(), most=8, study=STUDY):
    limits = f"input\n  n\n  a[n]\nlimits\n  1 <= n <= {most}\n  1 <= a[i] <= 9\n"
    folder(tmp_path, {"right.py": f"{READS}print({right})", name: source, "limits.txt": limits})
    return judge("--limits", tmp_path / "limits.txt", "--reference", tmp_path / "right.py",
                 tmp_path / name, *(["--fix"] if study else []), *flags, study=study)


def suspects_that(report, words):
    return [one["line"] for one in report["suspects"] if words in one["text"]]
