n, m = map(int, input().split())
a = []
for i in range(n):
    a.append(list(map(int, input().split())))

# 바깥에서부터 껍질 벗기기
tmp = [[(i, j) for j in range(n)] for i in range(n)]
pos = []
while tmp:
    pos += tmp[0]
    tmp = [list(r) for r in zip(*tmp[1:])][::-1]
pos.reverse()
num = {}
line = []
for i in range(n*n):
    num[pos[i]] = i
    line.append(a[pos[i][0]][pos[i][1]])
#print(line)

ans = 0
c = n//2
for turn in range(m):
    d, s = map(int, input().split())
    for k in range(1, s+1):
        if d == 1:
            line[num[(c-k, c)]] = 0
        elif d == 2:
            line[num[(c+k, c)]] = 0
        elif d == 3:
            line[num[(c, c-k)]] = 0
        else:
            line[num[(c, c+k)]] = 0

    balls = [v for v in line[1:n*n] if v != 0]
    while 1:
        left = []
        i = 0
        while i < len(balls):
            j = i
            while j < len(balls) and balls[j] == balls[i]:
                j += 1
            if j-i >= 4:
                ans += (j-i)*balls[i]
            else:
                left += balls[i:j]
            i = j
        if len(left) == len(balls):
            break
        balls = left
    #print(turn, balls)

    res = []
    for v in balls:
        if res and res[-1] == v:
            res[-2] += 1
        else:
            res.append(1)
            res.append(v)
    res = res[:n*n-1]
    line = [0] + [0]*(n*n-1)
    for i in range(len(res)):
        line[i+1] = res[i]

print(ans)
