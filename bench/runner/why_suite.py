"""How often the study says why, on short programs with one fault."""
import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple, Optional

from harness import Harness, goal, row
from short_programs import PROGRAMS, Fault, Program


class Told(NamedTuple):
    has_cause: bool
    has_fix: bool
    has_neighbour: Optional[bool]  # of a wrong answer
    has_its_id: Optional[bool]  # where a condition or a trap would tell the cause
    seconds: float


def told(harness: Harness, program: Program, fault: Fault) -> Told:
    line = program.text[:program.text.index(fault.right)].count("\n") + 1
    with tempfile.TemporaryDirectory() as name:
        right, wrong = (Path(name, kind, program.name) for kind in ("right", "wrong"))
        for path in right, wrong:
            path.parent.mkdir()
        right.write_text(program.text)
        wrong.write_text(program.text.replace(fault.right, fault.wrong, 1))
        Path(name, "limits.txt").write_text(program.limits)
        command = [harness.programs / "gridmax", "test", "--reference", right, "--limits",
                   Path(name, "limits.txt"), wrong, "--json", "--fresh"]
        start = time.perf_counter()
        report = json.loads(subprocess.run([*map(str, command)], capture_output=True).stdout)
    seconds = time.perf_counter() - start
    has_its_id = fault.told_by in [one["id"] for one in report["findings"] + report["conditions"][:1]]
    has_line = any(one["line"] == line for one in report["suspects"][:3])
    row(f"{program.name}:{line}", report["verdict"], "line" if has_line else "-",
        fault.told_by if has_its_id else "-", "fix" if "fix" in report else "-", f"{seconds:.1f} s")
    return Told(has_line or has_its_id, "fix" in report,
                "neighbour" in report if report["verdict"] == "wrong_answer" else None,
                has_its_id if fault.told_by else None, seconds)


def why(harness: Harness) -> None:
    """causes, fixes and neighbours, for short programs with one fault"""
    results = [told(harness, program, fault) for program in PROGRAMS for fault in program.faults]
    for label, field, least in (("a true cause", "has_cause", 75), ("a fix", "has_fix", 40),
                                ("a neighbour", "has_neighbour", 85),
                                ("the condition or trap that tells it", "has_its_id", 50)):
        found = [getattr(one, field) for one in results if getattr(one, field) is not None]
        goal(f"{label}, % of {len(found)}", 100 * sum(found) / len(found), least=least)
    row("median time", f"{statistics.median(one.seconds for one in results):.1f} s")
