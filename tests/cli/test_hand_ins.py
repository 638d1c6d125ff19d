"""A class's files as they come: none vanishes, none does harm."""
import io
import json
import os
import subprocess
import zipfile

import pytest
from judging import MISJUDGED, folder
from program import refusal, run

PLUS = MISJUDGED / "problems/plus"
RIGHT = "print(sum(map(int, input().split())))"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def graded(place, *flags):
    result = run("test", PLUS, place, "--json", "--study", 0, *flags)
    rows = map(json.loads, result.stdout.splitlines())
    return {row["student"]: row for row in rows}, result.stderr


def verdicts(rows):
    return {name: row["verdict"] for name, row in rows.items()}


HAND_INS = {
    "01.py": RIGHT, "02.py.txt": RIGHT, "03.ipynb": "{}", "04.ZIP": zipped({"hw/main.py": RIGHT}),
    "05/main.py": RIGHT, "05/old.zip": b"not opened", "06/work.zip": zipped(
        {"a.py": RIGHT, "__MACOSX/._a.py": "x", "venv/lib/pip.py": "", "env/pyvenv.cfg": "",
         "env/lib/x.py": ""}),
    "07/out/only.py": RIGHT, "08/notes.pdf": "%PDF", "09/tempCodeRunnerFile.py": RIGHT}


@pytest.mark.parametrize("packing", [None, "", "homework/"])
def test_each_hand_in_gets_a_row_or_a_warning(tmp_path, packing):
    place = folder(tmp_path / "class", HAND_INS)
    if packing is not None:
        place = folder(tmp_path, {"all.zip": zipped(
            {packing + name: text for name, text in HAND_INS.items()})}) / "all.zip"
    rows, warnings = graded(place)
    assert verdicts(rows) == {**dict.fromkeys(["01", "02", "04", "05", "06", "07"], "accepted"),
                              "08": "no_submission", "09": "no_submission"}
    assert "03.ipynb" in warnings and rows["04"]["file"].startswith(str(place))
    assert rows["04"]["file"].endswith("04.ZIP/hw/main.py")


def test_moodles_notes_are_no_students_and_a_notebook_is_named(tmp_path):
    rows, warnings = graded(folder(tmp_path, {
        "가_1_assignsubmission_file_/a.py": RIGHT, "가_1_assignsubmission_onlinetext_/a.html": "hi",
        "나_2_assignsubmission_onlinetext_/a.html": "hi",
        "다_3_assignsubmission_file/a.ipynb": "{}"}))
    assert [(name[0], row["verdict"]) for name, row in rows.items()] == [
        ("가", "accepted"), ("나", "no_submission"), ("다", "no_submission")]
    assert "가_1_assignsubmission_onlinetext_" in warnings and "a.ipynb" in warnings


def test_what_tools_make_is_no_source(tmp_path):
    subprocess.run(["sh", "write.sh", tmp_path], cwd=MISJUDGED / "class-tool-files", check=True)
    assert list(verdicts(graded(tmp_path)[0]).values()) == ["accepted"] * 5


def test_a_bad_zip_is_refused_for_that_student_alone(tmp_path):
    folder(tmp_path / "class", {
        "fine.py": RIGHT, "cut.zip": zipped({"a.py": RIGHT})[:-30],
        "escapes.zip": zipped({"../../../escaped.py": RIGHT}),
        "rooted.zip": zipped({str(tmp_path / "escaped.py"): RIGHT}),
        "backslash.zip": zipped({"..\\escaped.py": RIGHT}),
        "large.zip": zipped({"a.py": " " * (65 << 20)}),
        "deep.zip": zipped({"a/" * 40 + "a.py": ""}),
        "nested.zip": zipped({"a.zip": zipped({"b.zip": zipped({"a.py": RIGHT})})})})
    rows, _ = graded(tmp_path / "class")
    assert rows.pop("fine")["verdict"] == "accepted" and len(rows) == 7
    for name, word in {"cut": "damaged", "escapes": "outside", "rooted": "outside", "deep": "32",
                       "backslash": "outside", "large": "64 MB", "nested": "too deep"}.items():
        assert rows[name]["verdict"] is None and word in rows[name]["error"]
    assert list(tmp_path.rglob("escaped.py")) == []


def test_names_that_are_not_utf_8_stay_apart(tmp_path):
    for name in "김철수", "이영희":
        (tmp_path / os.fsdecode(name.encode("cp949") + b".py")).write_text(RIGHT)
    assert len(graded(tmp_path)[0]) == 2


def test_the_class_page_groups_by_cause_and_is_no_student_next_time(tmp_path):
    folder(tmp_path, {"a.py": "print(0)", "b.py": "print(-1)", "c.py": RIGHT})
    graded(tmp_path, "--report", tmp_path / "old")
    page = (tmp_path / "old/index.html").read_text()
    assert 'failing input</th>\n<td>2</td><td><a href="a.html">a</a>, <a href="b.html">' in page
    assert "plus" in page and str(PLUS.parent) not in page
    assert list(graded(tmp_path)[0]) == ["a", "b", "c"]


def test_a_place_to_save_is_checked_before_the_work(tmp_path):
    folder(tmp_path, {"class/a.py": f"open({str(tmp_path / 'ran')!r}, 'w')", "taken": ""})
    assert "taken" in refusal("test", PLUS, tmp_path / "class", "--save", tmp_path / "taken/cases")
    assert not (tmp_path / "ran").exists()
