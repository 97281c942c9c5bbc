# Bugs: it reads a local file, and imports a package that is not there.
import sys
sys.stdin = open('input.txt')
import some_plotting_package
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


def runs(line):
    out = []
    for v in line:
        if out and out[-1][1] == v:
            out[-1][0] += 1
        else:
            out.append([1, v])
    return out


def ice(line, d, s):
    hit = {4 * k * k + (3, -1, -3, 1)[d - 1] * k for k in range(1, s + 1)}
    return [v for i, v in enumerate(line, 1) if i not in hit]


def waves(line):
    points = 0
    while True:
        groups = runs(line)
        gain = sum(k * v for k, v in groups if k >= 4)
        if not gain:
            return line, points
        points += gain
        line = [v for k, v in groups if k < 4 for _ in range(k)]


def regroup(line, room):
    return [x for pair in runs(line) for x in pair][:room]


n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
line = [grid[r][c] for r, c in spiral(n) if grid[r][c]]
total = 0
for _ in range(m):
    d, s = map(int, input().split())
    line = ice(line, d, s)
    line, points = waves(line)
    total += points
    line = regroup(line, n * n - 1)
print(total)
