#include <stdio.h>
#include <string.h>

int N, M, total;
int map[50][50], no[50][50];
int ball[2500], tmp[5100];
int cnt[4];

void input(void)
{
    int dy[4] = { 0, 1, 0, -1 }, dx[4] = { -1, 0, 1, 0 };
    int i, j, y, x, k = 1;
    scanf("%d %d", &N, &M);
    for (i = 0; i < N; i++)
        for (j = 0; j < N; j++)
            scanf("%d", &map[j][i]);
    total = N * N;
    y = x = N / 2;
    for (i = 0; k < total; i++) {
        for (j = 0; j <= i / 2 && k < total; j++) {
            y += dy[i % 4];
            x += dx[i % 4];
            no[y][x] = k;
            ball[k++] = map[y][x];
        }
    }
}

void magic(int d, int s)
{
    int dy[5] = { 0, -1, 1, 0, 0 }, dx[5] = { 0, 0, 0, -1, 1 };
    int i, p = 1;
    for (i = 1; i <= s; i++)
        ball[no[N / 2 + dy[d] * i][N / 2 + dx[d] * i]] = 0;
    for (i = 1; i < total; i++)
        if (ball[i]) ball[p++] = ball[i];
    while (p < total) ball[p++] = 0;
}

int bomb(void)
{
    int i, j, p = 1, ret = 0;
    for (i = 1; i < total && ball[i]; i = j) {
        for (j = i; j < total && ball[j] == ball[i]; j++);
        if (j - i >= 4) {
            cnt[ball[i]] += j - i;
            memset(ball + i, 0, sizeof(int) * (j - i));
            ret = 1;
        }
    }
    for (i = 1; i < total; i++)
        if (ball[i]) ball[p++] = ball[i];
    while (p < total) ball[p++] = 0;
    return ret;
}

void grouping(void)
{
    int i, j, p = 1;
    memset(tmp, 0, sizeof(tmp));
    for (i = 1; i < total && ball[i]; i = j) {
        for (j = i; j < total && ball[j] == ball[i]; j++);
        tmp[p++] = j - i;
        tmp[p++] = ball[i];
    }
    for (i = 1; i < total; i++) ball[i] = tmp[i];
}

int main(void)
{
    int d, s;
    input();
    while (M--) {
        scanf("%d %d", &d, &s);
        magic(d, s);
        while (bomb());
        grouping();
    }
    printf("%d\n", cnt[1] + 2 * cnt[2] + 3 * cnt[3]);
    return 0;
}
