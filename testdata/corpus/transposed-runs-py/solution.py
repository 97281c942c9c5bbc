from itertools import groupby


class Game:
    def __init__(self, n, rows):
        self.n = n
        self.g = [list(col) for col in zip(*rows)]  # g[x][y]
        self.dirs = [None, (0, -1), (0, 1), (-1, 0), (1, 0)]
        self.count = {0: 0, 1: 0, 2: 0, 3: 0}
        self.cells = []
        m = n // 2
        for k in range(1, m + 1):
            self.cells += [(m - k, y) for y in range(m - k + 1, m + k + 1)]
            self.cells += [(x, m + k) for x in range(m - k + 1, m + k + 1)]
            self.cells += [(m + k, y) for y in range(m + k - 1, m - k - 1, -1)]
            self.cells += [(x, m - k) for x in range(m + k - 1, m - k - 1, -1)]

    def dump(self):
        for y in range(self.n):
            print([self.g[x][y] for x in range(self.n)])

    def cast(self, d, s):
        g = self.g
        x = y = self.n // 2
        for _ in range(s):
            x, y = x + self.dirs[d][0], y + self.dirs[d][1]
            g[x][y] = 0

        line = [g[x][y] for x, y in self.cells if g[x][y]]
        runs = [[k, len(list(v))] for k, v in groupby(line)]

        changed = True
        while changed:
            changed = False
            nxt = []
            for color, size in runs:
                if size >= 4:
                    self.count[color] += size
                    changed = True
                elif nxt and nxt[-1][0] == color:
                    nxt[-1][1] += size
                else:
                    nxt.append([color, size])
            runs = nxt

        # write back
        line = [color for color, size in runs for _ in range(size)]
        for i, (x, y) in enumerate(self.cells):
            g[x][y] = line[i] if i < len(line) else 0

        # A = count, B = number
        for i, (x, y) in enumerate(self.cells):
            if i // 2 >= len(runs):
                g[x][y] = 0
            elif i % 2 == 0:
                g[x][y] = runs[i // 2][1]
            else:
                g[x][y] = runs[i // 2][0]


n, m = map(int, input().split())
game = Game(n, [list(map(int, input().split())) for _ in range(n)])
for _ in range(m):
    game.cast(*map(int, input().split()))
    # game.dump()
print(sum(k * v for k, v in game.count.items()))
