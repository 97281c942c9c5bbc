import sys

DIR = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


def make_path(n):
    # 테두리는 -1
    seen = [[True] * (n + 2) for _ in range(n + 2)]
    for r in range(1, n + 1):
        for c in range(1, n + 1):
            seen[r][c] = False
    r, c, dr, dc = 1, 1, 0, 1
    path = []
    for _ in range(n * n - 1):
        seen[r][c] = True
        path.append((r, c))
        if seen[r + dr][c + dc]:
            dr, dc = dc, -dr
        r += dr
        c += dc
    return path[::-1]


def pull(grid, path):
    vals = [grid[r][c] for r, c in path if grid[r][c]]
    for i, (r, c) in enumerate(path):
        grid[r][c] = vals[i] if i < len(vals) else 0


def explode(grid, path):
    # 빈칸은 건너뛰면 되니까 당길 필요 없음
    got = 0
    same = []
    color = 0
    for p in path:
        v = grid[p[0]][p[1]]
        if v == 0:
            continue
        if v != color:
            if len(same) > 3:
                got += color * len(same)
                for r, c in same:
                    grid[r][c] = 0
            same = []
            color = v
        same.append(p)
    if len(same) > 3:
        got += color * len(same)
        for r, c in same:
            grid[r][c] = 0
    return got


def solve():
    data = iter(sys.stdin.read().split())
    n, m = int(next(data)), int(next(data))
    grid = [[-1] * (n + 2) for _ in range(n + 2)]
    for r in range(1, n + 1):
        for c in range(1, n + 1):
            grid[r][c] = int(next(data))
    path = make_path(n)
    total = 0
    for _ in range(m):
        d, s = int(next(data)), int(next(data))
        r = c = (n + 1) // 2
        while s:
            r += DIR[d][0]
            c += DIR[d][1]
            grid[r][c] = 0
            s -= 1
        # pull(grid, path)
        while True:
            got = explode(grid, path)
            if got == 0:
                break
            total += got
        pull(grid, path)

        pairs = []
        cnt, color = 1, grid[path[0][0]][path[0][1]]
        for r, c in path[1:]:
            if grid[r][c] == 0:
                break
            if grid[r][c] == color:
                cnt += 1
            else:
                pairs += [cnt, color]
                cnt, color = 1, grid[r][c]
        if color:
            pairs += [cnt, color]
        pairs += [0] * (len(path) - len(pairs))
        for (r, c), v in zip(path, pairs):
            grid[r][c] = v
    return total


if __name__ == "__main__":
    print(solve())
