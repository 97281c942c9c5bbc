# Bug: the last group never explodes (also: it is copied raw, and there is no cap).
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


line = [grid[r][c] for r, c in cells]
for _ in range(spells):
    way, reach = next(data), next(data)
    for k in range(reach, 0, -1):
        del line[4 * k * k + (3, -1, -3, 1)[way - 1] * k - 1]
    while True:
        doomed, start = [], 0
        for at in range(1, len(line)):
            if line[at] != line[start]:
                if at - start >= 4:
                    total += line[start] * (at - start)
                    doomed += range(start, at)
                start = at
        for at in reversed(doomed):
            del line[at]
        if not doomed:
            break
    fresh, start = [], 0
    for at in range(1, len(line)):
        if line[at] != line[start]:
            fresh += [at - start, line[start]]
            start = at
    for _ in range(len(line) - start):
        fresh.append(line[start])
    line = fresh
print(total)
