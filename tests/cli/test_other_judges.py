"""testcase.ac's and Kattis's own rules."""
import pytest
from judging import MISJUDGED, folder, ids, judge
from program import output, refusal

ECHO = "print(input())"
SEVEN = {"sample_1.in": "7\n", "sample_1.out": "7\n", "correct.py": ECHO}


@pytest.mark.parametrize("case, limits", [("time-limit-zero", "of 2 s"),
                                          ("memory-2-mb", "of 64 MB")])
def test_the_archives_odd_limits(case, limits):
    assert limits in output("test", "./plus", "right.cpp", cwd=MISJUDGED / case)


@pytest.fixture
def archive(tmp_path):
    for name in ("boj/1", "koi/2020/mid/1"):
        folder(tmp_path / "testcase" / name, {**SEVEN, "metadata.yaml": "timeLimitMs: 1000"})
    return folder(tmp_path, {"my.py": ECHO})


def test_only_baekjoons_problems_have_allowances(archive):
    shown = [output("test", name, "my.py", "--archive", ".", cwd=archive)
             for name in ("1", "koi/2020/mid/1", "./testcase/koi/2020/mid/1")]
    assert "of 5 s" in shown[0] and "of 544 MB" in shown[0]
    assert all("of 1 s" in one and "of 256 MB" in one for one in shown[1:])


def test_links_that_git_for_windows_wrote_as_text(archive):
    folder(archive, {"testcase/koi/2020/high/1": "../mid/1",
                     "testcase/boj/2/checker.py": "../1/no.py",
                     "testcase/boj/1/no.py": "import sys; print('never'); sys.exit(1)"})
    assert judge("koi/2020/high/1", "my.py", "--archive", ".", cwd=archive)["passed"] == 1
    folder(archive / "testcase/boj/2", {"a.in": "7\n", "a.out": "7\n"})
    assert "never" in judge("2", "my.py", "--archive", ".", cwd=archive)["observations"][0]


def test_a_missing_boost_is_named(tmp_path):
    needs = "#include <boost/no_such_header.hpp>\nint main() {}"
    folder(tmp_path, {"a.in": "7\n", "correct.cpp": needs, "my.py": ECHO,
                      ".p/a.in": "", ".p/a.out": ""})
    assert "needs Boost" in refusal("test", ".", "my.py", cwd=tmp_path)
    assert "needs Boost" in refusal("test", "./.p", "correct.cpp", cwd=tmp_path)


@pytest.mark.parametrize("case", ["output-limit", "constants", "include", "flags-map"])
def test_a_right_solution_to_a_kattis_package(case):
    assert judge("./package", "right.py", cwd=MISJUDGED / f"kattis-{case}")["verdict"] == "accepted"


def test_a_validators_message_is_shown():
    report = judge("./package", "ones.py", cwd=MISJUDGED / "kattis-judge-message")
    assert ids(report["findings"])[0] == "checker"
    assert "not a permutation" in report["observations"][0]


def package(path, files):
    usual = {"problem.yaml": "", "data/secret/1.in": "7\n", "data/secret/1.ans": "7\n"}
    return folder(path / "package", usual | files)


@pytest.mark.parametrize("settings, limit", [
    ("", 2), ("limits: {time_multiplier: 9}", 3), ("problem_format_version: 2025-09", 1),
    ("problem_format_version: 2025-09\nlimits: {time_resolution: 0.4}", 0.8),
    ("problem_format_version: 2025-09\nlimits: {time_multipliers: {ac_to_time_limit: 12}}", 4),
    ("limits: {time_limit: 7}", 7)])
def test_the_time_limit_comes_from_the_slowest_accepted_submission(tmp_path, settings, limit):
    slow = "import time\nwhile time.process_time() < 0.27: pass\n" + ECHO
    problem = package(tmp_path, {"problem.yaml": settings, "submissions/accepted/a.py": ECHO,
                                 "submissions/accepted/b.py": slow})
    assert f"s of {limit} s" in output("test", problem, problem / "submissions/accepted/a.py")


def test_stated_limits_of_memory_and_output(tmp_path):
    problem = package(tmp_path, {"problem.yaml": "limits: {memory: 40, output: 1}"})
    folder(tmp_path, {"big.py": "x = b'x' * (60 << 20)", "long.py": "print(7, ' ' * (1 << 20))"})
    assert judge(problem, tmp_path / "big.py")["verdict"] == "memory_limit"
    assert judge(problem, tmp_path / "long.py")["verdict"] == "output_limit"


def test_a_case_brings_its_arguments_and_files(tmp_path):
    problem = package(tmp_path, {
        "data/secret/1.yaml": "args: [deep/the word.txt]", "data/secret/1.files/x.in": "no case",
        "data/secret/1.files/deep/the word.txt": "7"})
    folder(tmp_path, {"my.py": "import sys; print(open(sys.argv[1]).read())"})
    report = judge(problem, tmp_path / "my.py")
    assert (report["verdict"], report["cases"]) == ("accepted", 1)


def test_every_output_validator_must_accept(tmp_path):
    problem = package(tmp_path, {"problem.yaml": "validation: custom",
                                 "output_validators/a/a.py": "exit(42)",
                                 "output_validators/b/b.py": "exit(42 + (input() != '7'))"})
    folder(tmp_path, {"right.py": ECHO, "wrong.py": "print(8)"})
    assert judge(problem, tmp_path / "right.py")["verdict"] == "accepted"
    assert judge(problem, tmp_path / "wrong.py")["verdict"] == "wrong_answer"


def test_constants_are_filled_into_validators(tmp_path):
    problem = package(tmp_path, {"problem.yaml": "constants: {most: {value: 7, tex: seven}}",
                                 "input_validators/v.py": "exit(42 + (int(input()) > {{most}}))"})
    assert judge(problem, folder(tmp_path, {"my.py": ECHO}) / "my.py")["passed"] == 1


@pytest.mark.parametrize("files, named", [
    ({"input_validators/v.py": "exit(0)"}, "exit status 0"),
    ({"output_validator/run": "#!/bin/sh\nexit 42"}, "build, run"),
    ({"problem.yaml": "validation: custom", "output_validators/v/build": ""}, "build, run"),
    ({"include/python3/__main__.py": "import my"}, "include/python3/__main__.py"),
    ({"include/default/table.txt": ""}, "include/default/table.txt"),
    ({"static_validator/v.py": ""}, "static_validator"),
    ({"data/testdata.yaml": "grading: custom"}, "grading: custom")])
def test_what_cannot_be_judged_is_refused_by_name(tmp_path, files, named):
    source = folder(tmp_path, {"my.py": ECHO}) / "my.py"
    assert named in refusal("test", package(tmp_path, files), source)
