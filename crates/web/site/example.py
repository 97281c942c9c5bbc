"""This solution has the commonest mistake of all."""

n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

# The cells in spiral order. The legs go left, down, right, up, and are 1, 1, 2, 2, 3, ... long.
cells: list[tuple[int, int]] = []
row = column = n // 2
for leg in range(2 * n - 1):
    down, right = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    for _ in range(min(leg // 2 + 1, n - 1)):
        row, column = row + down, column + right
        cells.append((row, column))
line = [grid[row][column] for row, column in cells]


def slide() -> None:
    marbles = [marble for marble in line if marble]
    line[:] = marbles + [0] * (len(line) - len(marbles))


def groups() -> list[tuple[int, int, int]]:
    """The start, the size and the colour of each."""
    found, start = [], 0
    for end in range(1, len(line) + 1):
        if end == len(line) or line[end] != line[start]:
            if line[start]:
                found.append((start, end - start, line[start]))
            start = end
    return found


def explode() -> int:
    points = 0
    for start, size, colour in groups():
        if size >= 4:
            points += size * colour
            line[start : start + size] = [0] * size
    slide()
    return points


def regroup() -> None:
    marbles = [marble for _, size, colour in groups() for marble in (size, colour)]
    for i in range(min(len(marbles), len(line))):
        line[i] = marbles[i]


score = 0
for _ in range(m):
    d, s = map(int, input().split())
    for k in range(1, s + 1):
        line[4 * k * k + [3, -1, -3, 1][d - 1] * k - 1] = 0
    slide()
    while points := explode():
        score += points
    regroup()
print(score)
