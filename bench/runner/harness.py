"""What every suite needs: the programs, the boards, and a way to report."""
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from boards import Boards
from timing import Job, Timing, race

ROOT = Path(__file__).resolve().parents[2]


class Harness:
    def __init__(self, build: Path, samegame_boards: Path | None, archive: Path | None) -> None:
        self.archive = archive
        self.samegame_boards = samegame_boards
        self.programs = build / "bin"
        self.boards = Boards(build / "boards")

    def program(self, name: str, board: Path, *arguments: object) -> Job:
        path = shutil.which(name, path=self.programs) or shutil.which(name)
        if path is None:
            raise SystemExit(f"{name} is not installed")
        return Job((path, *map(str, arguments)), board)

    def solve(self, puzzle: str, board: Path, *flags: object) -> Job:
        return self.program("gridmax", board, "solve", puzzle, *flags)

    def generated(self, *recipe: object) -> Path:
        """A board of `gridmax gen`."""
        words = [str(word) for word in recipe]

        def lines(_: object) -> Iterator[str]:
            made = subprocess.check_output([self.programs / "gridmax", "gen", *words], text=True)
            yield from made.splitlines()
        return self.boards.write("".join(words), lines)

    def baseline(self, puzzle: str, board: Path, *arguments: object) -> Job:
        return self.program(f"baseline_{puzzle}", board, *arguments)


def race_and_compare(ours: Job, rival: Job, *floors: Job) -> list[Timing]:
    timings = race([ours, rival, *floors])
    if timings[0].output != timings[1].output:
        raise SystemExit(f"{ours.stdin}: {timings[0].output} is not {timings[1].output}")
    return timings


def row(label: str, *cells: object) -> None:
    print(f"{label:<44}" + "".join(f"{cell!s:>14}" for cell in cells), flush=True)


def goal(label: str, value: float, least: float = 0, most: float = float("inf")) -> None:
    wanted = f"at least {least:,g}" if least else f"at most {most:,g}"
    verdict = "met" if least <= value <= most else "MISSED"
    print(f"  => {label}: {value:,.2f} (goal: {wanted}, {verdict})", flush=True)
