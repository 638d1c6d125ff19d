"""How long a learner waits for a verdict."""
import json
import subprocess
import time

from harness import ROOT, Harness, goal, row


def judge(harness: Harness) -> None:
    """verdicts, with compiling, shrinking and diagnosis"""
    for label, pattern, verdict in (
            ("wrong Python", "tests/solutions/*/wrong/*.py", "wrong_answer"),
            ("right C++", "src/solve/puzzles/*/embedded/*.cpp", "accepted")):
        times = []
        for source in sorted(ROOT.glob(pattern)):
            if source.name == "pieces.cpp":  # a variant's package fills this one in
                continue
            command = [harness.programs / "gridmax", "test", source.parents[1].name, source]
            start = time.perf_counter()
            result = subprocess.run([*map(str, command), "--json", "--study", "0"],
                                    capture_output=True)
            times.append(time.perf_counter() - start)
            if json.loads(result.stdout)["verdict"] != verdict:
                raise SystemExit(f"{source} was not judged {verdict}")
            row(source.name, f"{times[-1]:.2f} s")
        goal(f"{label}, longest time, s", max(times), most=10)
