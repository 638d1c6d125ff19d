#!/usr/bin/env python3
"""An ordinary solution: it makes every swap, and measures the whole board after each."""


def longest_run(board: list[list[str]]) -> int:
    best = 1
    for line in board + [list(column) for column in zip(*board)]:
        run = 1
        for at in range(1, len(line)):
            run = run + 1 if line[at] == line[at - 1] else 1
            if run > best:
                best = run
    return best


def main() -> None:
    n = int(input())
    board = [list(input()) for _ in range(n)]
    best = 0
    for _ in range(2):  # across, then the same on the mirrored board
        for row in board:
            for col in range(n - 1):
                if row[col] != row[col + 1]:
                    row[col], row[col + 1] = row[col + 1], row[col]
                    best = max(best, longest_run(board))
                    row[col], row[col + 1] = row[col + 1], row[col]
        board = [list(column) for column in zip(*board)]
    print(best)


main()
