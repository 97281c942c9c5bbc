/* Wrong (tail-run-not-cleared): the last group scores, but one of its marbles stays. */
#include <stdio.h>
#include <string.h>

enum { MAX_N = 49 };

static int grid[MAX_N][MAX_N], line[MAX_N * MAX_N], length;

/* The legs go left, down, right, up, and are 1, 1, 2, 2, 3, ... long. */
static void unroll(int n) {
    const int down[] = {0, 1, 0, -1}, right[] = {-1, 0, 1, 0};
    int row = n / 2, column = row;
    for (int leg = 0; length < n * n - 1; leg++) {
        for (int step = 0; step <= leg / 2 && length < n * n - 1; step++) {
            row += down[leg % 4];
            column += right[leg % 4];
            line[length++] = grid[row][column];
        }
    }
}

static void slide(void) {
    int kept = 0;
    for (int i = 0; i < length; i++)
        if (line[i] != 0) line[kept++] = line[i];
    length = kept;
}

static int group_size(int start) {
    int size = 1;
    while (start + size < length && line[start + size] == line[start]) size++;
    return size;
}

/* Slides, then empties the cells of every long group. Returns the points. */
static int wave(void) {
    int points = 0;
    slide();
    for (int start = 0, size; start < length; start += size) {
        size = group_size(start);
        if (size < 4) continue;
        points += size * line[start];
        /* The mistake: at the end of the line, one marble too few is cleared. */
        int cleared = start + size == length ? size - 1 : size;
        memset(line + start, 0, cleared * sizeof *line);
    }
    return points;
}

static void regroup(int capacity) {
    int next[MAX_N * MAX_N] = {0}, written = 0;
    for (int start = 0, size; start < length && written < capacity; start += size) {
        size = group_size(start);
        next[written++] = size;
        next[written++] = line[start];
    }
    memcpy(line, next, written * sizeof *line);
    length = written;
}

int main(void) {
    /* The cell at distance k in direction d is number 4k^2 + slope[d] * k. */
    const int slope[] = {0, 3, -1, -3, 1};
    int n, m, d, s, points;
    long score = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < n * n; i++)
        if (scanf("%d", &grid[i / n][i % n]) != 1) return 1;
    unroll(n);
    while (m-- > 0 && scanf("%d %d", &d, &s) == 2) {
        for (int k = 1; k <= s; k++) line[4 * k * k + slope[d] * k - 1] = 0;
        while ((points = wave()) > 0) score += points;
        regroup(n * n - 1);
    }
    printf("%ld\n", score);
    return 0;
}
