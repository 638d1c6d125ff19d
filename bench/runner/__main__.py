"""Runs benchmark suites. Every goal is a ratio of figures from the same run."""
import argparse
from pathlib import Path

import exact_suites
import function_suite
import hard_suites
import judge_suite
import loop_suites
import study_suite
import timed_suites
import why_suite
from harness import Harness

SUITES = {suite.__name__: suite
          for suite in (exact_suites.contest, exact_suites.deep, exact_suites.huge,
                        hard_suites.cliffs, hard_suites.limits, hard_suites.deepest,
                        judge_suite.judge, study_suite.study, why_suite.why,
                        loop_suites.race, loop_suites.marking, function_suite.functions,
                        timed_suites.long, timed_suites.samegame)}


def main() -> None:
    listing = "; ".join(f"{name}: {suite.__doc__}" for name, suite in SUITES.items())
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"default: all. {listing}")
    parser.add_argument("--boards", type=Path, help="the folder of boards for samegame")
    parser.add_argument("--archive", type=Path, help="a clone of testcase-ac")
    arguments = parser.parse_args()
    for name in arguments.suites:
        if name not in SUITES:
            parser.error(f"unknown suite '{name}'; expected one of {', '.join(SUITES)}")
    harness = Harness(arguments.build, arguments.boards, arguments.archive)
    for name in arguments.suites or SUITES:
        print(f"\n{name}: {SUITES[name].__doc__}")
        SUITES[name](harness)


main()
