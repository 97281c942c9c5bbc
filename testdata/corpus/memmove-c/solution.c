#include <stdio.h>
#include <string.h>

int n, m, len, score;
int map[49][49];
int ball[5000], buf[5000];

/* 칸 번호 계산 */
int number(int r, int c)
{
	int y = r - n / 2, x = c - n / 2;
	int ay = y < 0 ? -y : y, ax = x < 0 ? -x : x;
	int k = ay > ax ? ay : ax;
	if (y == -k) return 4 * k * k + 3 * k - x;
	if (x == -k) return 4 * k * k - 3 * k + y;
	if (y == k) return 4 * k * k - k + x;
	return 4 * k * k + k - y;
}

void erase(int at, int cnt)
{
	memmove(ball + at, ball + at + cnt, sizeof(int) * (5000 - at - cnt));
	len -= cnt;
}

int burst(void)
{
	int from[700], size[700];
	int i, j, k = 0;
	for (i = 1; i <= len; i = j) {
		for (j = i; j <= len && ball[j] == ball[i]; j++);
		if (j - i >= 4) {
			from[k] = i;
			size[k++] = j - i;
			score += ball[i] * (j - i);
		}
	}
	for (i = k - 1; i >= 0; i--)
		erase(from[i], size[i]);
	return k;
}

void transform(void)
{
	int i, k = 0, cnt = 0;
	for (i = 1; i <= len; i++) {
		cnt++;
		if (i == len || ball[i] != ball[i + 1]) {
			buf[++k] = cnt;
			buf[++k] = ball[i];
			cnt = 0;
		}
	}
	if (k > n * n - 1) k = n * n - 1;
	for (i = 1; i <= k; i++) ball[i] = buf[i];
	len = k;
}

int main(void)
{
	int i, j, d, s, t;
	int dr[4] = { -1, 1, 0, 0 }, dc[4] = { 0, 0, -1, 1 };
	scanf("%d %d", &n, &m);
	for (i = 0; i < n; i++) {
		for (j = 0; j < n; j++) {
			scanf("%d", &map[i][j]);
			ball[number(i, j)] = map[i][j];
			if (map[i][j]) len++;
		}
	}
	for (t = 0; t < m; t++) {
		scanf("%d %d", &d, &s);
		if (len == 0) break;
		for (i = s; i >= 1; i--) {
			j = number(n / 2 + dr[d - 1] * i, n / 2 + dc[d - 1] * i);
			if (j > len) continue;
			erase(j, 1);
		}
		while (burst() > 0);
		transform();
#if 0
		for (i = 1; i <= len; i++) printf("%d ", ball[i]);
		printf("\n");
#endif
	}
	printf("%d\n", score);
	return 0;
}
