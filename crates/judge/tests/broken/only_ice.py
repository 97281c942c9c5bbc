# Bug: nothing but the ice is written.
import sys


def spiral(n):
    r = c = n // 2
    cells, step, turn = [], 1, 0
    while True:
        dr, dc = ((0, -1), (1, 0), (0, 1), (-1, 0))[turn % 4]
        for _ in range(step):
            r, c = r + dr, c + dc
            if c < 0:
                return cells
            cells.append((r, c))
        turn += 1
        step += turn % 2 == 0


n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
line = [0] + [grid[r][c] for r, c in spiral(n)]
total = 0
for _ in range(m):
    d, s = map(int, input().split())
    for k in range(1, s + 1):
        line[4 * k * k + (3, -1, -3, 1)[d - 1] * k] = 0
print(total)
