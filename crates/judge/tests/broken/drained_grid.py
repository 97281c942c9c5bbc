# Bug: the last group in burst() waits for a quiet wave.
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


def slide():
    kept, at, leg = [], 0, 0
    while at < len(cells):
        for side in range(2):
            for r, c in cells[at:at + leg // 2 + 1]:
                if grid[r][c]:
                    kept.append(grid[r][c])
                grid[r][c] = 0
            at, leg = at + leg // 2 + 1, leg + 1
        for side in range(2):
            for r, c in cells[at:at + leg // 2 + 1]:
                if grid[r][c]:
                    kept.append(grid[r][c])
                grid[r][c] = 0
            at, leg = at + leg // 2 + 1, leg + 1
    for (r, c), marble in zip(cells, kept):
        grid[r][c] = marble


def runs():
    found = []
    for r, c in cells:
        if found and found[-1][0] == grid[r][c]:
            found[-1][1].append((r, c))
        else:
            found.append((grid[r][c], [(r, c)]))
    return [run for run in found if run[0]]


def burst():
    global total
    before = total
    groups = runs()
    for index, (colour, places) in enumerate(groups):
        if len(places) >= 4 and (index + 1 < len(groups) or total == before):
            total += colour * len(places)
            for r, c in places:
                grid[r][c] = 0
    return total > before


def regroup():
    fresh = []
    for colour, places in runs():
        fresh += [len(places), colour]
    fresh += [0] * len(cells)
    for (r, c), marble in zip(cells, fresh):
        grid[r][c] = marble


for _ in range(spells):
    ice(next(data), next(data))
    slide()
    while burst():
        slide()
    regroup()
print(total)
