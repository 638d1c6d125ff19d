import sys

n = int(input())
meetings = [tuple(map(int, sys.stdin.readline().split())) for _ in range(n)]
meetings.sort(key=lambda meeting: meeting[1])
count = free = 0
for start, end in meetings:
    if start >= free:
        count += 1
        free = end
print(count)
