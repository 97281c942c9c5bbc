# Bugs: one in the waves, and a stale tail that needs a second spell to show.
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
mid = n // 2
total = 0


def after(r, c):
    y, x = r - mid, c - mid
    if y <= 0 and y <= x <= -y:
        return [r, c - 1]
    if x < 0 and x < y < -x:
        return [r + 1, c]
    if y > 0 and -y <= x < y:
        return [r, c + 1]
    return [r - 1, c]


def ice(d, s):
    dr, dc = ((-1, 0), (1, 0), (0, -1), (0, 1))[d - 1]
    for k in range(1, s + 1):
        grid[mid + dr * k][mid + dc * k] = 0


def slide():
    to = at = after(mid, mid)
    while at[1] >= 0:
        if grid[at[0]][at[1]]:
            if at != to:
                grid[to[0]][to[1]], grid[at[0]][at[1]] = grid[at[0]][at[1]], 0
            to = after(*to)
        at = after(*at)


def wave():
    global total
    found, group, colour = False, [], 0
    r, c = after(mid, mid)
    while (r, c) != (0, 0):  # the bug: the last cell is never looked at
        if grid[r][c] != colour:
            if colour and len(group) >= 4:
                total += colour * len(group)
                found = True
                for y, x in group:
                    grid[y][x] = 0
            group, colour = [], grid[r][c]
        group.append((r, c))
        r, c = after(r, c)
    return found


def regroup():
    pairs = []
    r, c = after(mid, mid)
    while c >= 0 and grid[r][c]:
        if pairs and pairs[-1][0] == grid[r][c]:
            pairs[-1][1] += 1
        else:
            pairs.append([grid[r][c], 1])
        r, c = after(r, c)
    r, c = after(mid, mid)
    while pairs and c >= 0:  # a second bug: old marbles past the new end stay
        colour, size = pairs.pop(0)
        grid[r][c] = size
        r, c = after(r, c)
        grid[r][c] = colour
        r, c = after(r, c)


for _ in range(m):
    d, s = map(int, input().split())
    ice(d, s)
    slide()
    while wave():
        slide()
    regroup()
print(total)
