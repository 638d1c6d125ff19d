"""Exact answers, timed beside the baselines."""
from statistics import geometric_mean

from harness import Harness, goal, race_and_compare, row
from timing import peak_megabytes, race


def contest(harness: Harness) -> None:
    """the largest contest boards"""
    row("", "gridmax", "baseline", "empty program", "memory")
    boards = {f"garage, {colours} colours, seed {seed}": harness.boards.garage(colours, 3, seed)
              for colours in (3, 5, 20, 675) for seed in (1, 2, 3)}
    boards["tetromino, 500 x 500"] = harness.boards.tetromino(500, 500)
    boards["candy, 50 x 50"] = harness.boards.candy(50)
    speeds: dict[str, list[float]] = {}
    over_floor: dict[str, float] = {}
    memories = []
    for label, board in boards.items():
        puzzle = label.split(",")[0]
        job = harness.solve(puzzle, board)
        ours, rival, floor = race_and_compare(job, harness.baseline(puzzle, board),
                                              harness.program("empty", board))
        memories.append(peak_megabytes(job))
        row(label, ours, rival, floor, f"{memories[-1]:.1f} MB")
        speeds.setdefault(puzzle, []).append(rival.seconds / ours.seconds)
        over_floor[puzzle] = ours.seconds / floor.seconds
    goal("garage, times the baseline's speed", geometric_mean(speeds["garage"]), least=25)
    goal("tetromino, times the baseline's speed", speeds["tetromino"][0], least=3)
    goal("candy, times an empty program's time", over_floor["candy"], most=1.4)
    goal("most memory, MB", max(memories), most=16)


def deep(harness: Harness) -> None:
    """garage with 4 and 5 turns"""
    row("", "4 turns", "baseline, 4", "5 turns", "5, 1 thread", "5, 2 threads")
    speeds, shares, scalings = [], [], []
    for colours in (3, 5, 20):
        for seed in (1, 2):
            four, five = (harness.boards.garage(colours, turns, seed) for turns in (4, 5))
            ours, rival = race_and_compare(harness.solve("garage", four, "--turns", 4),
                                           harness.baseline("garage", four, 4))
            one, two, default = race_and_compare(
                harness.solve("garage", five, "--turns", 5, "--threads", 1),
                harness.solve("garage", five, "--turns", 5, "--threads", 2),
                harness.solve("garage", five, "--turns", 5))
            row(f"garage, {colours} colours, seed {seed}", ours, rival, default, one, two)
            speeds.append(rival.seconds / ours.seconds)
            shares.append(default.seconds / rival.seconds)
            scalings.append(one.seconds / two.seconds)
    goal("4 turns, times the baseline's speed", geometric_mean(speeds), least=300)
    goal("5 turns, worst share of the baseline's time for 4", max(shares), most=0.1)
    goal("two threads, times the speed of one", geometric_mean(scalings), least=1.7)


def huge(harness: Harness) -> None:
    """tetromino and candy at 4000 x 4000"""
    row("", "gridmax", "baseline", "wc -l", "memory")
    boards = harness.boards
    for puzzle, board, speed, readings, megabytes in (
            ("tetromino", boards.tetromino(4000, 4000), 5, 2.5, 32),
            ("candy", boards.candy(4000), 20, 4, 64)):
        job = harness.solve(puzzle, board)
        ours, rival, floor = race_and_compare(job, harness.baseline(puzzle, board),
                                              harness.program("wc", board, "-l"))
        memory = peak_megabytes(job)
        row(f"{puzzle}, 4000 x 4000", ours, rival, floor, f"{memory:.1f} MB")
        goal("times the baseline's speed", rival.seconds / ours.seconds, least=speed)
        goal("times the time of wc -l", ours.seconds / floor.seconds, most=readings)
        goal("memory, MB", memory, most=megabytes)

    row("", "1265 x 1265", "4000 x 4000")
    for label, small, large in (
            ("tetromino", boards.tetromino(1265, 1265), boards.tetromino(4000, 4000)),
            ("candy", boards.candy(1265), boards.candy(4000)),
            ("candy, long runs", boards.striped_candy(1265), boards.striped_candy(4000))):
        puzzle = label.split(",")[0]
        before, after = race([harness.solve(puzzle, small), harness.solve(puzzle, large)])
        row(label, before, after)
        goal("times the time, for ten times the cells", after.seconds / before.seconds, most=12)
