#!/usr/bin/env python3
"""An ordinary solution: it grows the 19 shapes, and adds up each in every place."""

Shape = frozenset[tuple[int, int]]


def grown(shape: Shape) -> set[Shape]:
    larger = set()
    for row, col in shape:
        for near in {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)} - shape:
            top, left = min(near[0], 0), min(near[1], 0)
            larger.add(frozenset((r - top, c - left) for r, c in shape | {near}))
    return larger


def main() -> None:
    rows, cols = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(rows)]
    shapes = {frozenset({(0, 0)})}
    for _ in range(3):
        shapes = {larger for shape in shapes for larger in grown(shape)}

    best = 0
    for shape in shapes:
        for row in range(rows - max(r for r, _ in shape)):
            for col in range(cols - max(c for _, c in shape)):
                best = max(best, sum(grid[row + r][col + c] for r, c in shape))
    print(best)


main()
