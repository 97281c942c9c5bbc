#define _CRT_SECURE_NO_WARNINGS
#include <cstdio>
#include <cstring>
using namespace std;

int N, M;
int A[50][50], id[50][50];
int arr[2600], tmp[2600];
int dy[4] = { 0,1,0,-1 }, dx[4] = { -1,0,1,0 };
int conv[5] = { 0,3,1,0,2 };

int main() {
	//freopen("input.txt", "r", stdin);
	scanf("%d %d", &N, &M);
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++) scanf("%d", &A[i][j]);

	int y = N / 2, x = N / 2, dir = 0, len = 1, go = 0;
	int L = N * N - 1;
	for (int i = 1; i <= L; i++) {
		y += dy[dir]; x += dx[dir];
		id[y][x] = i;
		arr[i] = A[y][x];
		if (++go == len) {
			go = 0;
			if (dir % 2) len++;
			dir = (dir + 1) % 4;
		}
	}

	int ans = 0;
	while (M--) {
		int d, s;
		scanf("%d %d", &d, &s);
		d = conv[d];
		// 1. 얼음 파편
		for (int k = 1; k <= s; k++) arr[id[N / 2 + dy[d] * k][N / 2 + dx[d] * k]] = 0;

		// 2. 이동 + 폭발
		bool boom = false;
		do {
			boom = false;
			int p = 1;
			for (int i = 1; i <= L; i++) {
				if (arr[i]) arr[p++] = arr[i];
			}
			for (int i = p; i <= L; i++) arr[i] = 0;

			int cnt = 1;
			for (int i = 2; i <= p; i++) {
				if (arr[i] == arr[i - 1]) cnt++;
				else if (cnt >= 4) {
					ans += cnt * arr[i - 1];
					for (int j = 1; j <= cnt; j++) arr[i - j] = 0;
					boom = true;
					cnt = 1;
				}
				else cnt = 1;
			}
		} while (boom);

		// 3. 변화
		memset(tmp, 0, sizeof(tmp));
		int t = 1;
		for (int i = 1; arr[i] && t <= L;) {
			int j = i;
			while (arr[j] == arr[i]) j++;
			tmp[t++] = j - i;
			tmp[t++] = arr[i];
			i = j;
		}
		for (int i = 1; i <= L; i++) arr[i] = tmp[i];
		//for (int i = 1; i <= L; i++) printf("%d ", arr[i]);
		//puts("");
	}
	printf("%d\n", ans);
	return 0;
}
