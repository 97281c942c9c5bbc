n, m = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(n)]
num = [[0] * n for _ in range(n)]
line = [0]  # 0번은 상어
r = c = n // 2
dr, dc = [0, 1, 0, -1], [-1, 0, 1, 0]
k = 0
while len(line) < n * n:
    for _ in range(k // 2 + 1):
        if len(line) == n * n:
            break
        r += dr[k % 4]
        c += dc[k % 4]
        num[r][c] = len(line)
        line.append(arr[r][c])
    k += 1
ans = 0
for _ in range(m):
    d, s = map(int, input().split())
    r = c = n // 2
    for i in range(s):
        if d == 1:
            r -= 1
        elif d == 2:
            r += 1
        elif d == 3:
            c -= 1
        else:
            c += 1
        if num[r][c] < len(line):
            line[num[r][c]] = 0
    line = [0] + [v for v in line if v]
    while True:
        nxt = [0]
        i = 1
        while i < len(line):
            j = i
            while j < len(line) and line[j] == line[i]:
                j += 1
            if j - i >= 4:
                ans += line[i] * (j - i)
            else:
                nxt += line[i:j]
            i = j
        if len(nxt) == len(line):
            break
        line = nxt
    nxt = [0]
    cnt = 1
    for i in range(1, len(line)):
        if i + 1 < len(line) and line[i + 1] == line[i]:
            cnt += 1
        else:
            nxt.append(cnt)
            nxt.append(line[i])
            cnt = max(1, cnt - 1)
    line = nxt[:n * n]
print(ans)
