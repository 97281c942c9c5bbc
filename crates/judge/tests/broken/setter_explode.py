from itertools import groupby


class Game:
    def __init__(self, n, rows):
        self.n = n
        self.mid = n // 2 + 1
        self.map = [[-1] * (n + 2)] + [[-1] + r + [-1] for r in rows] + [[-1] * (n + 2)]
        self.score = 0

    def cells(self):
        r = c = self.mid
        dr, dc = 0, -1
        turn = 0
        while True:
            for _ in range(turn // 2 + 1):
                r += dr
                c += dc
                if self.map[r][c] == -1:
                    return
                yield r, c
            dr, dc = -dc, dr
            turn += 1

    def marbles(self):
        return [self.map[r][c] for r, c in self.cells() if self.map[r][c] > 0]

    def put(self, values):
        for i, (r, c) in enumerate(self.cells()):
            self.map[r][c] = values[i] if i < len(values) else 0

    def destroy(self, d, s):
        dr, dc = [(-1, 0), (1, 0), (0, -1), (0, 1)][d - 1]
        for i in range(1, s + 1):
            self.map[self.mid + dr * i][self.mid + dc * i] = 0
        self.put(self.marbles())

    def boom(self):
        keep = []
        found = False
        for color, g in groupby(self.marbles()):
            size = len(list(g))
            if size < 4:
                keep.extend([color] * size)
                found = False
            else:
                self.score += color * size
                found = True
        self.put(keep)
        return found

    def split(self):
        values = []
        for color, g in groupby(self.marbles()):
            values.extend([len(list(g)), color])
        self.put(values)

    def cast(self, d, s):
        self.destroy(d, s)
        while self.boom():
            pass
        self.split()


if __name__ == "__main__":
    N, M = map(int, input().split())
    game = Game(N, [list(map(int, input().split())) for _ in range(N)])
    for _ in range(M):
        game.cast(*map(int, input().split()))
    print(game.score)
