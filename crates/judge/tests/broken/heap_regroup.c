#include <stdio.h>
#include <stdlib.h>

static int read_board(int n, int *line) {
    int g[49][49], len = 0, r = n / 2, c = n / 2, step;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &g[i][j]);
    for (step = 1; step < n; step++) {
        int sign = step % 2 ? 1 : -1;
        for (int i = 0; i < step; i++) line[len++] = g[r][c -= sign];
        for (int i = 0; i < step; i++) line[len++] = g[r += sign][c];
    }
    while (c > 0) line[len++] = g[r][--c];
    while (len > 0 && line[len - 1] == 0) len--;
    return len;
}

static int shoot(int *line, int len, int d, int s) {
    static const int add[5] = {0, 3, -1, -3, 1};
    for (int k = s; k >= 1; k--) {
        int p = 4 * k * k + add[d] * k - 1;
        if (p >= len) continue;
        for (int i = p; i < len - 1; i++) line[i] = line[i + 1];
        len--;
    }
    return len;
}

static int chain(int *line, int len, int *score) {
    int w = 0, run = 0;
    for (int i = 0; i < len; i++) {
        int v = line[i];
        int end = i == len - 1 || line[i + 1] != v;
        line[w++] = v;
        run++;
        if (!end) continue;
        if (run >= 4) {
            *score += run * v;
            w -= run;
        }
        run = 0;
    }
    return w == len ? len : chain(line, w, score);
}

static int expand(int *line, int len, int cap) {
    int *buf = malloc(sizeof(int) * (cap + 4)), w = 0;
    for (int i = 0; i < len && w <= cap;) {
        int k = 1;
        while (i + k < len && line[i + k] == line[i]) k++;
        buf[w++] = k;
        buf[w++] = line[i];
        i += k;
    }
    for (int i = 0; i < w; i++) line[i] = buf[i];
    free(buf);
    return w;
}

int main(void) {
    int n, m, score = 0;
    scanf("%d %d", &n, &m);
    int *line = calloc(n * n + 8, sizeof(int));
    int len = read_board(n, line);
    for (int t = 0; t < m; t++) {
        int d, s;
        scanf("%d %d", &d, &s);
        len = shoot(line, len, d, s);
        len = chain(line, len, &score);
        len = expand(line, len, n * n - 1);
    }
    printf("%d\n", score);
    return 0;
}
