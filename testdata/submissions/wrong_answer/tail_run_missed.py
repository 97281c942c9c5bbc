"""Wrong (tail-run-missed): the last group never explodes."""

import re

# The mistake: a group is noticed only when another colour follows it.
LONG_GROUP = re.compile("1111+(?=[23])|2222+(?=[13])|3333+(?=[12])")
GROUP = re.compile("1+|2+|3+")
# The cell at distance k in direction d is number 4k^2 + SLOPE[d] * k.
SLOPE = {1: 3, 2: -1, 3: -3, 4: 1}


def read_line(n: int) -> str:
    """The cells in spiral order: peel off the top row, turn the rest, and repeat."""
    grid = [tuple(input().split()) for _ in range(n)]
    inwards = ""
    while grid:
        inwards += "".join(grid[0])
        grid = list(zip(*grid[1:]))[::-1]
    return inwards[::-1][1:]


def cast_ice(line: str, direction: int, distance: int) -> str:
    # From the far end, so that each removal leaves the nearer cells where they are.
    for k in range(distance, 0, -1):
        cell = 4 * k * k + SLOPE[direction] * k
        line = line[: cell - 1] + line[cell:]
    return line.replace("0", "")


def main() -> None:
    n, m = map(int, input().split())
    line = read_line(n)
    score = 0
    for _ in range(m):
        line = cast_ice(line, *map(int, input().split()))
        while wave := LONG_GROUP.findall(line):
            score += sum(len(group) * int(group[0]) for group in wave)
            line = LONG_GROUP.sub("", line)
        pairs = [str(min(len(group), 3)) + group[0] for group in GROUP.findall(line)]
        line = "".join(pairs)[: n * n - 1]
    print(score)


main()
