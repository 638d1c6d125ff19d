input()
best = here = 0
for number in map(int, input().split()):
    here = max(here + number, number)
    best = max(best, here)
print(best)
