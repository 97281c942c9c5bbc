import sys
from collections import deque
# sys.stdin = open("input.txt", "r")
input = sys.stdin.readline

N, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
magic = [tuple(map(int, input().split())) for _ in range(M)]
dx = [0, -1, 1, 0, 0]
dy = [0, 0, 0, -1, 1]
sx, sy = N // 2, N // 2
result = [0, 0, 0, 0]
order = []


def show():
    for row in board:
        print(*row)
    print()


def indexing():
    # 좌 하 우 상
    tx = [0, 1, 0, -1]
    ty = [-1, 0, 1, 0]
    x, y = sx, sy
    depth = 0
    while True:
        for i in range(4):
            if i % 2 == 0:
                depth += 1
            for _ in range(depth):
                x += tx[i]
                y += ty[i]
                if y < 0:
                    return
                order.append((x, y))


def blizzard(d, s):
    for k in range(1, s + 1):
        board[sx + dx[d] * k][sy + dy[d] * k] = 0


def move():
    q = deque()
    for x, y in order:
        if board[x][y] > 0:
            q.append(board[x][y])
            board[x][y] = 0
    for x, y in order:
        if not q:
            break
        board[x][y] = q.popleft()


def bomb():
    visited = []
    num = -1
    flag = False
    for x, y in order:
        if board[x][y] == 0:
            break
        if board[x][y] == num:
            visited.append((x, y))
        else:
            if len(visited) >= 4:
                flag = True
                result[num] += len(visited)
                for a, b in visited:
                    board[a][b] = 0
            visited = [(x, y)]
            num = board[x][y]
    if len(visited) >= 4:
        flag = True
        result[num] += len(visited)
        for a, b in visited:
            board[a][b] = 0
    return flag


def change():
    q = deque(board[x][y] for x, y in order if board[x][y])
    if not q:
        return
    new = deque()
    num = q.popleft()
    cnt = 1
    while q:
        now = q.popleft()
        if now == num:
            cnt += 1
        else:
            new.extend((cnt, num))
            num, cnt = now, 1
    new.extend((cnt, num))
    # 다시 채우기
    for x, y in order:
        board[x][y] = 0
    for x, y in order:
        if not new:
            break
        board[x][y] = new.popleft()


indexing()
for d, s in magic:
    blizzard(d, s)
    move()
    while bomb():
        move()
    change()
    # show()
print(result[1] + 2 * result[2] + 3 * result[3])
