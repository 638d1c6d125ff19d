n = int(input())
board = [list(input()) for _ in range(n)]


def longest():
    best = 1
    for i in range(n):
        count = 1
        for j in range(1, n):
            count = count + 1 if board[i][j] == board[i][j - 1] else 1
            best = max(best, count)
        count = 1
        for j in range(2, n):
            count = count + 1 if board[j][i] == board[j - 1][i] else 1
            best = max(best, count)
    return best


answer = 0
for i in range(n):
    for j in range(n):
        if j + 1 < n:
            board[i][j], board[i][j + 1] = board[i][j + 1], board[i][j]
            answer = max(answer, longest())
            board[i][j], board[i][j + 1] = board[i][j + 1], board[i][j]
        if i + 1 < n:
            board[i][j], board[i + 1][j] = board[i + 1][j], board[i][j]
            answer = max(answer, longest())
            board[i][j], board[i + 1][j] = board[i + 1][j], board[i][j]
print(answer)
