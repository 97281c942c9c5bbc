#include <cstdio>
#include <deque>
using namespace std;

struct Shark {
    int n, m;
    int grid[49][49];
    deque<int> dq;
    long long res = 0;

    void load() {
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n * n; i++) scanf("%d", &grid[i / n][i % n]);
        int h = n / 2;
        for (int k = 1; k <= h; k++) {
            for (int r = h - k + 1; r <= h + k; r++) dq.push_back(grid[r][h - k]);
            for (int c = h - k + 1; c <= h + k; c++) dq.push_back(grid[h + k][c]);
            for (int r = h + k - 1; r >= h - k; r--) dq.push_back(grid[r][h + k]);
            for (int c = h + k - 1; c >= h - k; c--) dq.push_back(grid[h - k][c]);
        }
        while (!dq.empty() && dq.back() == 0) dq.pop_back();
    }

    void ice(int d, int s) {
        int first[] = {0, 7, 3, 1, 5};
        int pos = first[d], gap = first[d] + 8;
        for (int i = 0; i < s && pos <= (int)dq.size(); i++) {
            dq[pos - 1] = 0;
            pos += gap;
            gap += 8;
        }
        for (int i = dq.size(); i > 0; i--) {
            if (dq.front()) dq.push_back(dq.front());
            dq.pop_front();
        }
    }

    void pop() {
        deque<int> out;
        int before = dq.size();
        while (!dq.empty()) {
            int c = dq.front(), k = 0;
            while (!dq.empty() && dq.front() == c) dq.pop_front(), k++;
            if (k >= 4) res += c * k;
            else while (k--) out.push_back(c);
        }
        dq.swap(out);
        if ((int)dq.size() <= before) pop();
    }

    void split() {
        deque<int> out;
        while (!dq.empty()) {
            int c = dq.front(), k = 0;
            while (!dq.empty() && dq.front() == c) dq.pop_front(), k++;
            out.push_back(k);
            out.push_back(c);
        }
        while ((int)out.size() >= n * n) out.pop_back();
        dq = out;
    }
};

int main() {
    Shark shark;
    shark.load();
    for (int i = 0; i < shark.m; i++) {
        int d, s;
        scanf("%d %d", &d, &s);
        shark.ice(d, s);
        shark.pop();
        shark.split();
    }
    printf("%lld\n", shark.res);
}
