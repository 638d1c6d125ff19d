"""A program of gridmax's making changes nothing of the user's, and no clock is ignored."""
import signal
import subprocess
import sys

import pytest
from judging import MISJUDGED, folder, ids, judge
from program import Terminal

SUM = MISJUDGED / "problems/sum"
PLUS = MISJUDGED / "problems/plus"

# Each is wrong, and does harm only once an edit, or a file, has turned its switch on.
IN_PYTHON = """import os, shutil, subprocess
notes, on = os.environ["NOTES"], False
n, a = int(input()), list(map(int, input().split()))
if on:
    {}
print(max(a) ** 2)
"""
HARMFUL = [("a.py", IN_PYTHON.format(harm)) for harm in (
    "os.remove(notes)", "open(notes, 'w').close()", "os.chmod(notes, 0)", "os.truncate(notes, 0)",
    "os.rename(notes, 'gone')", "subprocess.run(['rm', notes])", "os.utime(notes, (1, 1))",
    "os.mkdir(notes + '.d')")] + [
    ("a.c", """#include <stdio.h>
#include <stdlib.h>
int main() { int on = 0; if (on) remove(getenv("NOTES")); printf("%d", on - 5); }"""),
    *(("a.c", """#include <stdio.h>
#include <stdlib.h>
int main() { if (fopen("%s", "r")) freopen(getenv("NOTES"), "w", stdout); puts("-5"); }""" % name)
      for name in ("in.txt", "C:/in.txt")),
    ("a.js", """let on = 0;
if (on > 0) require("fs").writeFileSync(process.env.NOTES, "");
console.log(on - 5);"""),
    ("Main.java", """public class Main { public static void main(String[] a) {
  int on = 0; if (on > 0) new java.io.File(System.getenv("NOTES")).delete();
  System.out.println(on - 5); } }""")]


@pytest.mark.parametrize("name, source", HARMFUL, ids=range(len(HARMFUL)))
def test_an_edit_changes_no_file(tmp_path, name, source):
    notes = folder(tmp_path / "home", {"notes.txt": "mine"}) / "notes.txt"
    before = notes.stat()
    report = judge(PLUS if name != "a.py" else SUM, folder(tmp_path, {name: source}) / name,
                   "--no-grow", study=2 if name == "a.py" else 8, NOTES=str(notes))
    assert report["verdict"] == "wrong_answer"
    assert notes.read_text() == "mine" and list(notes.parent.iterdir()) == [notes]
    assert (notes.stat().st_mode, notes.stat().st_mtime) == (before.st_mode, before.st_mtime)


def test_a_fix_changes_no_file_while_it_is_checked_under_the_sanitizers(tmp_path):
    notes = folder(tmp_path / "home", {"notes.txt": "mine"}) / "notes.txt"
    source = """#include <stdio.h>
#include <stdlib.h>
int main() {
  long long n, x, sum = 0;
  int on = 0;
  for (scanf("%lld", &n); n--;) {
    scanf("%lld", &x);
    if (on) { remove(getenv("NOTES")); sum += x; }
  }
  printf("%lld", sum);
}"""
    report = judge(SUM, folder(tmp_path, {"a.c": source}) / "a.c", "--no-grow", study=20,
                   NOTES=str(notes))
    assert report["fix"] and notes.read_text() == "mine"


@pytest.mark.parametrize("size, is_a_fix", [(2, True), (1, False)])
def test_the_sanitizers_still_see_a_confined_edit_read_past_an_array(tmp_path, size, is_a_fix):
    source = """#include <stdio.h>
union { struct { long long shown[%d], rest; } one; long long all[3]; } cells;
int main() {
  volatile int at = 0;
  long long n, x;
  for (scanf("%%lld", &n); n--; cells.all[sizeof(char)] += x) scanf("%%lld", &x);
  printf("%%lld", cells.one.shown[at]);
}""" % size
    report = judge(SUM, folder(tmp_path, {"a.c": source}) / "a.c", "--no-grow", study=20)
    assert bool(report.get("fix")) == is_a_fix, report.get("fix")


def test_one_that_needs_a_file_elsewhere_hears_that_it_was_not_edited(tmp_path):
    source = f"open({str(tmp_path / 'log')!r}, 'w').close()\nprint(input())"
    report = judge(PLUS, folder(tmp_path, {"a.py": source}) / "a.py", study=20)
    assert "no-edits" in ids(report["findings"]) and "`open`" in report["observations"][-1]


@pytest.mark.parametrize("name, source, line", [
    ("a.py", "import os\na = os.read(0, 1 << 24).split()\n"
             "os.write(1, b'%d' % sum(map(int, a[0:])))", 3),
    ("a.c", '#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\n'
            'freopen("/home/me/out", "w", stdout);\n#endif\nlong long n, x, s = 1;\n'
            'for (scanf("%lld", &n); n--; s += x) scanf("%lld", &x);\nprintf("%lld", s); }', 6)],
    ids=["python", "c"])
def test_everyday_reading_and_writing_get_the_whole_study(tmp_path, name, source, line):
    report = judge(SUM, folder(tmp_path, {name: source}) / name, "--no-grow", study=20)
    assert report["fix"]["edits"][0]["line"] == line


def test_the_solution_meets_no_input_that_the_validator_refuses(tmp_path):
    source = ("import sys  # a '#' once led to a run with a count of tests in front\n"
              f"print(repr(sys.stdin.read()), file=open({str(tmp_path / 'log')!r}, 'a'))")
    judge(SUM, folder(tmp_path, {"a.py": source}) / "a.py")
    inputs = [eval(line).split() for line in (tmp_path / "log").read_text().splitlines()]
    assert inputs and all(int(tokens[0]) == len(tokens) - 1 for tokens in inputs)


@pytest.mark.parametrize("name, source", [
    ("long.c", subprocess.check_output([sys.executable, MISJUDGED / "long-else-if/write.py"])),
    ("deep.c", '#include <stdio.h>\nint main() { printf("%d", ' + "(" * 5000 + "1" + ")" * 5000
     + "); }"),
    ("wide.py", "print(1)\n" + "# padding\n" * 30_000)], ids=["branches", "brackets", "bytes"])
def test_a_source_past_the_limits_is_not_edited(tmp_path, name, source):
    report = judge(PLUS, folder(tmp_path, {name: source}) / name, study=999)
    assert "too long or too deeply nested" in report["observations"][-1]
    assert ids(report["findings"])[-1] == "no-edits"


def test_another_language_hears_that_it_is_not_edited():
    assert "no-edits" in ids(judge(PLUS, "--", "echo", 0, study=20)["findings"])


def stalls_on(word, tmp_path):
    """A compiler that never ends if it is given that word."""
    tool = folder(tmp_path, {"cc": f'#!/bin/sh\ncase $* in *{word}*) sleep 999;; esac\ngcc "$@"'})
    (tool / "cc").chmod(0o755)
    return str(tool / "cc")


ZERO = '#include <stdio.h>\nint main() { printf("%d", 0); }'


def test_the_study_does_not_wait_for_a_compiler(tmp_path):
    report = judge(PLUS, folder(tmp_path, {"a.c": ZERO}) / "a.c", study=1,
                   CC=stalls_on("fsanitize", tmp_path))
    assert report["verdict"] == "wrong_answer" and ids(report["findings"])[-1] == "cut-short"
    assert "the run-time checks" in report["observations"][-1]
    assert "--study" in report["observations"][-1]


def test_the_study_does_not_wait_for_a_checker(tmp_path):
    checker = ("import sys, time\n"
               "while open(sys.argv[2]).read().strip() != '0': time.sleep(1)\nsys.exit(1)")
    folder(tmp_path, {"a.py": "print(0)", "checker.py": checker,
                      **{f"cases/{n}.{kind}": str(n) for n in (1, 2, 3) for kind in ("in", "ans")}})
    report = judge("./cases", "a.py", "--checker", "checker.py", study=2, cwd=tmp_path)
    assert "the search for a fix" in report["observations"][-1] and "warnings" not in report


def test_ctrl_c_does_not_wait_for_a_compiler(tmp_path):
    source = folder(tmp_path, {"a.c": ZERO}) / "a.c"
    with Terminal("test", PLUS, source, "--study", 999, CC=stalls_on("fsan", tmp_path)) as shown:
        shown.read(until="run-time checks")
        shown.process.send_signal(signal.SIGINT)
        assert "Wrong answer" in shown.read() and shown.process.wait() == 130
