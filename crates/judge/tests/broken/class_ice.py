from collections import deque


class Game:
    def __init__(self, n, grid):
        self.n = n
        self.score = 0
        self.index = {}
        cells = []
        top, left, bottom, right = 0, 0, n - 1, n - 1
        while top < bottom:
            cells += [(top, j) for j in range(left, right)]
            cells += [(i, right) for i in range(top, bottom)]
            cells += [(bottom, j) for j in range(right, left, -1)]
            cells += [(i, left) for i in range(bottom, top, -1)]
            top, left, bottom, right = top + 1, left + 1, bottom - 1, right - 1
        cells.reverse()
        for i, p in enumerate(cells):
            self.index[p] = i
        self.balls = deque(grid[x][y] for x, y in cells if grid[x][y])

    def throw(self, d, s):
        dx, dy = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}[d]
        c = self.n // 2
        for k in range(1, s + 1):
            i = self.index[(c + dx * k, c + dy * k)]
            if i < len(self.balls):
                del self.balls[i]

    def boom(self):
        rest = deque()
        changed = False
        while self.balls:
            color = self.balls.popleft()
            cnt = 1
            while self.balls and self.balls[0] == color:
                self.balls.popleft()
                cnt += 1
            if cnt >= 4:
                self.score += color * cnt
                changed = True
            else:
                rest.extend([color] * cnt)
        self.balls = rest
        return changed

    def transform(self):
        result = deque()
        while self.balls and len(result) < self.n ** 2 - 1:
            color = self.balls.popleft()
            cnt = 1
            while self.balls and self.balls[0] == color:
                self.balls.popleft()
                cnt += 1
            result.append(cnt)
            result.append(color)
        self.balls = result


def main():
    n, m = map(int, input().split())
    game = Game(n, [list(map(int, input().split())) for _ in range(n)])
    for _ in range(m):
        d, s = map(int, input().split())
        game.throw(d, s)
        while game.boom():
            continue
        game.transform()
    print(game.score)


if __name__ == "__main__":
    main()
