"""The waits of a learner's day and a teacher's, on the archive's problems."""
import os
import shlex
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from harness import ROOT, Harness, goal, row

WRONG = sorted((ROOT / "tests/solutions/archive").iterdir())
LOOP = """
for seed in $(seq 1000); do
  {generator} $seed >input; {reference} <input >right; {solution} <input >mine
  cmp -s right mine || diff -qbB right mine >/dev/null || exit 0
done
exit 1"""


def seconds_of(script: str, folder: Path) -> float:
    start = time.perf_counter()
    subprocess.run(["bash", "-ec", script], cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def by_hand(source: Path, name: str, archive: Path) -> tuple[str, str]:
    """The commands that build it and run it."""
    path, headers = shlex.quote(str(source)), shlex.quote(str(archive / "third_party/testlib"))
    return {".py": (":", f"python3 {path}"),
            ".java": (f"cp {path} Main.java; javac Main.java", "java Main"),
            ".cpp": (f"g++ -O2 -std=gnu++20 -I {headers} {path} -o {name}", f"./{name}"),
            }[source.suffix]


def shell_loop(wrong: Path, archive: Path, folder: Path) -> float:
    problem = archive / "testcase/boj" / wrong.stem
    sources = {"generator": min(problem.glob("generator_*")),
               "reference": min(problem.glob("correct_*")), "solution": wrong}
    commands = {name: by_hand(source, name, archive) for name, source in sources.items()}
    builds = "".join(f"{build}\n" for build, _ in commands.values())
    return seconds_of(builds + LOOP.format(**{name: run for name, (_, run) in commands.items()}),
                      folder)


def start_test(harness: Harness, cache: Path, *arguments: object) -> subprocess.Popen[str]:
    command = (harness.programs / "gridmax", "test", "--archive", harness.archive, "--lang", "en")
    return subprocess.Popen([str(word) for word in command + arguments], text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                            env={**os.environ, "XDG_CACHE_HOME": str(cache)})


def until_shown(harness: Harness, cache: Path, wrong: Path, *flags: str) -> float:
    """The seconds until a failing input comes through a pipe. The study is not waited for."""
    start = time.perf_counter()
    with start_test(harness, cache, wrong.stem, wrong, *flags) as process:
        assert process.stdout is not None
        if not any("failing input" in line.lower() for line in process.stdout):
            raise SystemExit(f"{wrong} was not caught")
        seconds = time.perf_counter() - start
        process.terminate()
    return seconds


def resaved(source: Path, text: str, mark: object) -> Path:
    """With a new comment, so that no build of it is in the cache."""
    source.write_text(f"{text}{'#' if source.suffix == '.py' else '//'} {mark}\n")
    return source


def laps(harness: Harness, archive: Path, original: Path, folder: Path) -> tuple[float, ...]:
    text, wrong, cache = original.read_text(), folder / original.name, folder / "cache"
    loop = shell_loop(original, archive, folder)
    cold = until_shown(harness, cache, resaved(wrong, text, "cold"))
    warm = until_shown(harness, cache, wrong, "--fresh")
    retry = until_shown(harness, cache, resaved(wrong, text, "retry"))
    build, run = by_hand(wrong, "solution", archive)
    once = seconds_of(f"{build}; {run} <input", folder)
    row(original.name, *(f"{one:.2f} s" for one in (loop, cold, warm, once, retry)))
    return cold / loop, warm / loop, retry / once


def with_archive(harness: Harness, suite: Callable[[Path, Path], None]) -> None:
    if harness.archive is None:
        print("  skipped: name the archive with --archive")
        return
    with tempfile.TemporaryDirectory() as scratch:
        suite(harness.archive.resolve(), Path(scratch))


def race(harness: Harness) -> None:
    """the time to a failing input, against a shell loop, on problems of --archive"""
    def suite(archive: Path, scratch: Path) -> None:
        row("", "shell loop", "cold cache", "warm cache", "build and run", "retry")
        ratios = [laps(harness, archive, wrong, Path(tempfile.mkdtemp(dir=scratch)))
                  for wrong in WRONG]
        cold, warm, retry = (statistics.median(column) for column in zip(*ratios))
        goal("cold cache, against the loop", cold, most=0.6)
        goal("warm cache, against the loop", warm, most=0.1)
        goal("a retry, against one build and one run", retry, most=1.5)
    with_archive(harness, suite)


def marking(harness: Harness) -> None:
    """a class of 30 against one student, each with a cold cache, on a problem of --archive"""
    def suite(archive: Path, scratch: Path) -> None:
        wrong = (ROOT / "tests/solutions/archive/2156.py").read_text()
        right = wrong.replace("+ wine[i]\n", "+ wine[i]\n    best[i] = max(best[i - 1:i + 1])\n")
        native = min((archive / "testcase/boj/2156").glob("correct_*.cpp")).read_text() + "\n"
        kinds = [(wrong, "py"), (right, "py"), (native, "cpp")]
        times = []
        for size in 1, 30:
            students = scratch / f"class{size}"
            students.mkdir()
            for number in range(size):
                text, extension = kinds[number % len(kinds)]
                resaved(students / f"{number}.{extension}", text, number)
            start = time.perf_counter()
            start_test(harness, scratch / f"cache{size}", 2156, students,
                       "--csv", scratch / "grades.csv").communicate()
            times.append(time.perf_counter() - start)
            accepted = (scratch / "grades.csv").read_text().count(",accepted,")
            row(f"{size} handed in, {accepted} accepted", f"{times[-1]:.1f} s")
        goal("30 students, against one", times[1] / times[0], most=10)
    with_archive(harness, suite)
