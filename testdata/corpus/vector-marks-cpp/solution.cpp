#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (int)(n); i++)

struct P { int r, c; };
int n, m;
vector<vector<int>> b;
vector<P> snail;
long long broke[4];

void build(int lo, int hi) {
  if (lo == hi) return;
  build(lo + 1, hi - 1);
  for (int r = lo + 1; r <= hi; r++) snail.push_back({r, lo});
  for (int c = lo + 1; c <= hi; c++) snail.push_back({hi, c});
  for (int r = hi - 1; r >= lo; r--) snail.push_back({r, hi});
  for (int c = hi - 1; c >= lo; c--) snail.push_back({lo, c});
}

void put(const vector<int>& v) {
  rep(i, snail.size()) {
    if (i < (int)v.size()) b[snail[i].r][snail[i].c] = v[i];
    else b[snail[i].r][snail[i].c] = 0;
  }
}

bool wave(vector<int>& v) {
  if (v.empty()) return false;
  vector<char> dead(v.size(), 0);
  for (int i = 0; i < v.size() - 1; i++) {
    if (i + 3 >= v.size()) continue;
    if (v[i] == v[i + 1] && v[i] == v[i + 2] && v[i] == v[i + 3])
      rep(k, 4) dead[i + k] = 1;
  }
  vector<int> w;
  rep(i, v.size()) {
    if (dead[i]) broke[v[i]]++;
    else w.push_back(v[i]);
  }
  v.swap(w);
  return v.size() != w.size();
}

void simulate(int d, int s) {
  int h = n / 2;
  for (int k = 1; k <= s; k++) {
    switch (d) {
      case 1: b[h - k][h] = 0; break;
      case 2: b[h + k][h] = 0; break;
      case 3: b[h][h - k] = 0; break;
      case 4: b[h][h + k] = 0; break;
    }
  }
  vector<int> v;
  for (auto p : snail)
    if (b[p.r][p.c]) v.push_back(b[p.r][p.c]);
  while (wave(v));

  vector<int> nv;
  int prev = 0, cnt = 0;
  for (int x : v) {
    if (x != prev && cnt) {
      nv.push_back(cnt);
      nv.push_back(prev);
      cnt = 0;
    }
    prev = x;
    cnt++;
  }
  if (cnt) {
    nv.push_back(cnt);
    nv.push_back(prev);
  }
  put(nv);
}

int main() {
  cin >> n >> m;
  b.assign(n, vector<int>(n));
  rep(i, n) rep(j, n) cin >> b[i][j];
  build(0, n - 1);
  rep(t, m) {
    int d, s;
    cin >> d >> s;
    simulate(d, s);
  }
  cout << broke[1] + 2 * broke[2] + 3 * broke[3] << "\n";
}
