#include <stdio.h>

int main() {
    int n, m, a[52][52] = { 0 }, b[52][52];
    int px[2505] = { 0 }, py[2505] = { 0 };
    int dx[] = { 0, 1, 0, -1 }, dy[] = { -1, 0, 1, 0 };
    int ans = 0;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            scanf("%d", &a[i][j]);
    int c = (n + 1) / 2, last = n * n - 1;
    int x = c, y = c, k = 0;
    for (int t = 0; k < last; t++)
        for (int j = 0; j <= t / 2 && k < last; j++) {
            x += dx[t % 4]; y += dy[t % 4];
            k++;
            px[k] = x; py[k] = y;
        }

    for (int t = 0; t < m; t++) {
        int d, s;
        scanf("%d %d", &d, &s);
        // 1. 블리자드
        for (int i = 1; i <= s; i++) {
            if (d == 1) a[c - i][c] = 0;
            if (d == 2) a[c + i][c] = 0;
            if (d == 3) a[c][c - i] = 0;
            if (d == 4) a[c][c + i] = 0;
        }
        k = 1;
        for (int i = 1; i <= last; i++) {
            int v = a[px[i]][py[i]];
            a[px[i]][py[i]] = 0;
            if (v) { a[px[k]][py[k]] = v; k++; }
        }
        // 2. 폭발
        while (1) {
            int boom = 0, st = 1;
            for (int i = 2; i <= last + 1; i++) {
                int v = a[px[st]][py[st]];
                if (a[px[i]][py[i]] == v) continue;
                if (i - st >= 4) {
                    ans += v * (i - st);
                    for (int j = st; j < i; j++) a[px[j]][py[j]] = 0;
                    boom = (i - st == 4);
                }
                st = i;
            }
            if (!boom) break;
            k = 1;
            for (int i = 1; i <= last; i++) {
                int v = a[px[i]][py[i]];
                a[px[i]][py[i]] = 0;
                if (v) { a[px[k]][py[k]] = v; k++; }
            }
        }
        // 3. 변화
        for (int i = 0; i <= n; i++)
            for (int j = 0; j <= n; j++) b[i][j] = 0;
        k = 1;
        for (int i = 2, st = 1; i <= last + 1 && k < last; i++) {
            if (a[px[i]][py[i]] == a[px[st]][py[st]]) continue;
            b[px[k]][py[k]] = i - st;
            b[px[k + 1]][py[k + 1]] = a[px[st]][py[st]];
            k += 2;
            st = i;
        }
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) a[i][j] = b[i][j];
    }
    printf("%d", ans);
    return 0;
}
