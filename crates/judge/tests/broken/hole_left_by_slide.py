# Bug: slide() steps on by the hole's width and misses a near hole.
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


def span(at):
    end = at
    while end < len(cells) and grid[cells[end][0]][cells[end][1]] == grid[cells[at][0]][cells[at][1]]:
        end += 1
    return end - at


def slide():
    at = 0
    while at < len(cells):
        if grid[cells[at][0]][cells[at][1]]:
            at += 1
            continue
        width = span(at)
        for k in range(at, len(cells) - width):
            (r, c), (fr, fc) = cells[k], cells[k + width]
            grid[r][c], grid[fr][fc] = grid[fr][fc], 0
        at += width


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
    at = 0
    while at < len(cells):
        width = span(at)
        colour = grid[cells[at][0]][cells[at][1]]
        if colour and width >= 4:
            total += colour * width
            for r, c in cells[at:at + width]:
                grid[r][c] = 0
        at += width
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
    while True:
        again = burst()
        slide()
        if not again:
            break
    regroup()
print(total)
