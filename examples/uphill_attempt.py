def solution(heights: list[int]) -> int:
    best = run = 1
    for i in range(1, len(heights)):
        if heights[i] > heights[i - 1]:
            run += 1
        else:
            best = max(best, run)
            run = 1
    return best
