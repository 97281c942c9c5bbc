#include <iostream>
#include <vector>
using namespace std;

vector<int> flatten(const vector<vector<int>>& g, vector<vector<int>>& id) {
    int n = g.size(), r = n / 2, c = n / 2, k = 0;
    int dr[] = {0, 1, 0, -1}, dc[] = {-1, 0, 1, 0};
    vector<int> v;
    for (int t = 0; k < n * n - 1; t++) {
        for (int i = 0; i <= t / 2 && k < n * n - 1; i++) {
            r += dr[t % 4];
            c += dc[t % 4];
            id[r][c] = k++;
            if (g[r][c] != 0) v.push_back(g[r][c]);
        }
    }
    return v;
}

void destroy(vector<int>& v, const vector<vector<int>>& id, int d, int s) {
    int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    int mid = id.size() / 2;
    for (int i = 1; i <= s; i++) {
        int p = id[mid + dr[d] * i][mid + dc[d] * i] - (i - 1);
        if (p >= (int)v.size()) break;
        v.erase(v.begin() + p);
    }
}

int explode(vector<int>& v) {
    int point = 0;
    while (true) {
        vector<int> next;
        for (size_t i = 0, j; i < v.size(); i = j) {
            j = i;
            while (j < v.size() && v[j] == v[i]) j++;
            if (j - i < 4) next.insert(next.end(), v.begin() + i, v.begin() + j);
            else point += v[i] * (j - i);
        }
        if (next.size() == v.size()) break;
        if (!next.empty()) v = next;
    }
    return point;
}

vector<int> convert(const vector<int>& v, size_t limit) {
    vector<int> res;
    if (v.empty()) return res;
    int cnt = 1;
    for (size_t i = 1; i < v.size(); i++) {
        if (v[i] == v[i - 1]) {
            cnt++;
        } else {
            res.push_back(cnt);
            res.push_back(v[i - 1]);
            cnt = 1;
        }
    }
    res.push_back(cnt);
    res.push_back(v.back());
    if (res.size() > limit) res.resize(limit);
    return res;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> g(n, vector<int>(n)), id = g;
    for (auto& row : g)
        for (int& x : row) cin >> x;
    vector<int> v = flatten(g, id);
    int answer = 0;
    while (m--) {
        int d, s;
        cin >> d >> s;
        destroy(v, id, d - 1, s);
        answer += explode(v);
        v = convert(v, n * n - 1);
    }
    cout << answer << '\n';
}
