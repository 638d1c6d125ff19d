n = int(input())
wine = [0, 0, 0] + [int(input()) for _ in range(n)]
best = [0] * (n + 3)
for i in range(3, n + 3):
    best[i] = max(best[i - 2], best[i - 3] + wine[i - 1]) + wine[i]
print(max(best))
