# Bug: the write-back is skipped when the line is empty.
import sys
data = iter(map(int, sys.stdin.read().split()))
size, spells = next(data), next(data)
mid = size // 2
grid = [[next(data) for _ in range(size)] for _ in range(size)]
cells, r, c = [], mid, mid
for leg in range(2 * size - 1):
    dr, dc = ((0, -1), (1, 0), (0, 1), (-1, 0))[leg % 4]
    for _ in range(min(leg // 2 + 1, size - 1)):
        r, c = r + dr, c + dc
        cells.append((r, c))
total = 0


def ice(way, reach):
    dr, dc = ((-1, 0), (1, 0), (0, -1), (0, 1))[way - 1]
    for k in range(1, reach + 1):
        grid[mid + dr * k][mid + dc * k] = 0


def runs(line):
    found = []
    for marble in line:
        if found and found[-1][0] == marble:
            found[-1][1] += 1
        else:
            found.append([marble, 1])
    return found


def burst(line):
    global total
    while True:
        rest = []
        for colour, count in runs(line):
            if count >= 4:
                total += colour * count
            else:
                rest += [colour] * count
        if len(rest) == len(line):
            return rest
        line = rest


def store(line):
    fresh = []
    for colour, count in runs(line):
        fresh += [count, colour]
    for (r, c), marble in zip(cells, fresh + [0] * len(cells)):
        grid[r][c] = marble


for _ in range(spells):
    ice(next(data), next(data))
    line = burst([grid[r][c] for r, c in cells if grid[r][c]])
    if line:
        store(line)
print(total)
