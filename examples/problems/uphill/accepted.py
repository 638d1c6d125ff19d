def solution(heights: list[int]) -> int:
    runs = [1]
    for before, height in zip(heights, heights[1:]):
        runs.append(runs[-1] + 1 if height > before else 1)
    return max(runs)
