"""A folder of students."""
import csv
import json
import unicodedata

import pytest
from judging import SOLUTIONS
from program import ROOT, refusal, run

RIGHT = (SOLUTIONS / "candy/right.c").read_text()
NO_SWAP = (SOLUTIONS / "candy/wrong/no-swap.c").read_text()
FILES = {"=1+1.c": RIGHT, "index.c": "// <script>alert(1)</script>\n" + NO_SWAP,
         unicodedata.normalize("NFD", "김철수") + "/src/main.c": NO_SWAP,
         "lee/a.c": RIGHT, "lee/b.c": RIGHT, "park/notes.txt": "", "notes.txt": "", ".hidden.c": ""}
STUDENTS = ["=1+1", "index", "lee", "park", "김철수"]


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    home = tmp_path_factory.mktemp("graded")
    for name, text in FILES.items():
        (home / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        (home / "class" / name).write_text(text)
    result = run("test", "candy", "class", "--json", "--csv", "grades.csv", "--report", "report",
                 "--save", "saved", "--max-size", 6, "--study", 4, cwd=home)
    assert result.returncode == 1, result.stderr
    return home, [json.loads(line) for line in result.stdout.splitlines()]


def test_each_student_has_a_line_in_name_order(graded):
    assert [(one["student"], one["verdict"]) for one in graded[1]] == list(zip(STUDENTS, [
        "accepted", "wrong_answer", "no_submission", "no_submission", "wrong_answer"]))
    assert "lee/a.c, lee/b.c" in graded[1][2]["observations"][0]


def test_the_csv_is_safe_for_a_spreadsheet(graded):
    text = (graded[0] / "grades.csv").read_text(encoding="utf-8")
    assert text.startswith("\ufeffstudent,verdict,passed,cases,output,speed,")
    rows = list(csv.DictReader(text[1:].splitlines()))
    assert [row["student"] for row in rows] == ["'=1+1", *STUDENTS[1:]]
    assert [row["output"] for row in rows] == ["kept", "kept", "", "", "kept"]
    assert rows[0]["cases"] == rows[1]["cases"] != rows[1]["passed"]
    assert "swap" in rows[1]["cause"]


def test_pages_and_saved_cases_are_named_by_student(graded):
    report = graded[0] / "report"
    assert {path.stem for path in report.iterdir()} == {*STUDENTS, "index-2"}
    index = (report / "index.html").read_text()
    assert "A known mistake</th>\n<td>2</td>" in index and "Make each swap" in index
    page = (report / "index-2.html").read_text()
    # The one script is the page's own, which steps through the trace.
    stepper = (ROOT / "src/judge/report/embedded/stepper.js").read_text()
    page = page.replace(f"<script>{stepper}</script>", "", 1)
    assert "alert(1)" in page and "<script" not in page and "park" not in page
    assert {path.name for path in graded[0].glob("saved/*.in")} == {"index.in", "김철수.in"}


def test_a_source_is_never_overwritten(graded):
    assert "overwrite" in refusal("test", "candy", "class", "--csv", "class/index.c", cwd=graded[0])
