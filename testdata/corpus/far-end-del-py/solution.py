import sys
input = sys.stdin.readline

def flatten():
    r = c = N//2
    out = []
    step = 1
    sign = -1
    while 1:
        for _ in range(step):
            c += sign
            if c < 0: return [v for v in out if v]
            out.append(MAP[r][c])
        for _ in range(step):
            r -= sign
            out.append(MAP[r][c])
        sign *= -1
        step += 1

def ice(d, s):
    first = [0, 7, 3, 1, 5][d]
    target = []
    gap = first
    cur = 0
    for _ in range(s):
        cur += gap
        gap += 8   # 한바퀴마다 8씩 늘어남
        target.append(cur-1)
    for t in reversed(target):
        if t < len(beads):
            del beads[t]

def boom():
    global answer
    before = len(beads)
    cuts = []
    end = len(beads)
    for i in range(len(beads)-1, -1, -1):
        if i == 0 or beads[i-1] != beads[i]:
            if end-i >= 4:
                cuts.append((i, end))
            end = i
    for a, b in cuts:
        answer += sum(beads[a:b])
        del beads[a:b]
    return before != len(beads)

def grow():
    rev = []
    cnt = 0
    for i in range(len(beads)-1, -1, -1):
        cnt += 1
        if i == 0 or beads[i-1] != beads[i]:
            rev.append(beads[i])
            rev.append(cnt)
            cnt = 0
    rev.reverse()
    while len(rev) > N*N-1:
        rev.pop()
    beads[:] = rev

N, M = map(int, input().split())
MAP = [list(map(int, input().split())) for _ in range(N)]
beads = flatten()
answer = 0
# one, two, three = 0, 0, 0
for _ in range(M):
    d, s = map(int, input().split())
    ice(d, s)
    while boom(): pass
    if len(beads) == 0:
        break
    grow()
print(answer)
