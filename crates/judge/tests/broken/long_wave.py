# Bug: line 53 leaves out the marble that starts the next group.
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
    kept = [grid[r][c] for r, c in cells if grid[r][c]]
    kept += [0] * (len(cells) - len(kept))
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
    before, colour, places = total, 0, []
    for r, c in cells:
        if not grid[r][c]:
            break
        if grid[r][c] == colour:
            places.append((r, c))
            continue
        if len(places) >= 4:
            total += colour * len(places)
            for pr, pc in places:
                grid[pr][pc] = 0
            colour = grid[r][c]
            places = []
        else:
            colour = grid[r][c]
            places = [(r, c)]
    if len(places) >= 4:
        total += colour * len(places)
        for pr, pc in places:
            grid[pr][pc] = 0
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
