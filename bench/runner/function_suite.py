"""What it costs to judge a function from its statement, and not a program from a generator."""
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from harness import ROOT, Harness, goal, row

PROBLEM = ROOT / "examples/problems/uphill"
MAIN = "\ninput()\nprint(solution(list(map(int, input().split()))))\n"
GENERATOR = """import random, sys
random.seed(seed := int(sys.argv[1]))
size = 100000 if seed % 25 == 0 else random.randint(1, 20)
print(size)
print(*(random.randint(0, 1000) for _ in range(size)))
"""


def seconds_to_verdict(harness: Harness, status: int, *arguments: object) -> float:
    command = (harness.programs / "gridmax", "test", "--fresh", "--study", 0, *arguments)
    start = time.perf_counter()
    if subprocess.run([str(word) for word in command], capture_output=True).returncode != status:
        raise SystemExit(f"{arguments[-1]} got another verdict")
    return time.perf_counter() - start


def functions(harness: Harness) -> None:
    """a Python function's verdict, against the same code as a whole program with a generator"""
    right = (PROBLEM / "accepted.py").read_text()
    wrong = (ROOT / "examples/uphill_attempt.py").read_text()
    row("", "function", "program")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "generator.py").write_text(GENERATOR)
        (folder / "reference.py").write_text(right + MAIN)
        for label, text, status in ("right", right, 0), ("wrong", wrong, 1):
            (folder / "function.py").write_text(text)
            (folder / "program.py").write_text(text + MAIN)
            ways = ((PROBLEM, folder / "function.py"),
                    ("--generator", folder / "generator.py", "--reference", folder / "reference.py",
                     folder / "program.py"))
            function, program = (
                statistics.median(seconds_to_verdict(harness, status, *way) for _ in range(3))
                for way in ways)
            row(label, f"{function:.2f} s", f"{program:.2f} s")
            goal(f"a {label} function, against the program", function / program, most=1)
