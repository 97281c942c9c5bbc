import sys
input = sys.stdin.readline
n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
pos = []
x = y = n // 2
step, k = 1, 0
while len(pos) < n*n-1:
    dx, dy = [(0,-1),(1,0),(0,1),(-1,0)][k % 4]
    for _ in range(step):
        x += dx; y += dy
        if y >= 0: pos.append((x, y))
    k += 1
    if k % 2 == 0: step += 1
D = [(0,0),(-1,0),(1,0),(0,-1),(0,1)]
ans = 0
def groups(a):
    g = []
    for v in a:
        if g and g[-1][1] == v: g[-1][0] += 1
        else: g.append([1, v])
    return g
def explode(a):
    global ans
    while True:
        b = []
        for c, v in groups(a):
            if c >= 4: ans += c * v  # 점수
            else: b += [v] * c
        return b
        a = b
for _ in range(m):
    d, s = map(int, input().split())
    for i in range(1, s+1):
        board[n//2+D[d][0]*i][n//2+D[d][1]*i] = 0
    a = [board[x][y] for x, y in pos if board[x][y]]
    a = explode(a)
    b = []
    for c, v in groups(a):
        b += [c, v]
    for i, (x, y) in enumerate(pos):
        board[x][y] = b[i] if i < len(b) else 0
print(ans)
