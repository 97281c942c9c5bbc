#include <iostream>
#include <vector>
#define MAX 53
using namespace std;
typedef pair<int, int> pii;

int n, m, Answer;
int Map[MAX][MAX];
pii Next[MAX][MAX];
pii Start;
int dr[] = {0, -1, 1, 0, 0};
int dc[] = {0, 0, 0, -1, 1};

void Print()
{
    for (int i = 1; i <= n; i++)
    {
        for (int j = 1; j <= n; j++) cout << Map[i][j] << ' ';
        cout << '\n';
    }
}

int &At(pii p) { return Map[p.first][p.second]; }
pii Go(pii p) { return Next[p.first][p.second]; }

void Init()
{
    int turn[] = {0, 3, 4, 2, 1};
    int r = (n + 1) / 2, c = (n + 1) / 2, d = 3;
    Start = {r, c - 1};
    for (int t = 2; c > 0; t++)
    {
        for (int k = 0; k < t / 2 && c > 0; k++)
        {
            Next[r][c] = {r + dr[d], c + dc[d]};
            r += dr[d];
            c += dc[d];
        }
        d = turn[d];
    }
}

void Blizzard(int d, int s)
{
    int mid = (n + 1) / 2;
    for (int i = 1; i <= s; i++)
        Map[mid + dr[d] * i][mid + dc[d] * i] = 0;
}

void Pull()
{
    pii to = Start;
    for (pii p = Start; p.second != 0; p = Go(p))
    {
        int v = At(p);
        if (v == 0) continue;
        At(p) = 0;
        At(to) = v;
        to = Go(to);
    }
}

bool Explode()
{
    bool ret = false;
    pii p = Start;
    while (At(p) != 0) // (1,0)은 항상 0
    {
        int color = At(p);
        vector<pii> v;
        while (At(p) == color)
        {
            v.push_back(p);
            p = Go(p);
        }
        if (v.size() <= 3) continue;
        for (int i = 0; i < v.size(); i++) At(v[i]) = 0;
        Answer += color * v.size();
        ret = true;
    }
    return ret;
}

void Divide()
{
    vector<int> v;
    pii p = Start;
    while (At(p) != 0)
    {
        int color = At(p), cnt = 0;
        while (At(p) == color)
        {
            cnt++;
            At(p) = 0;
            p = Go(p);
        }
        v.push_back(cnt);
        v.push_back(color);
    }
    p = Start;
    for (int i = 0; i < v.size(); i++)
    {
        if (p.second == 0) break;
        At(p) = v[i];
        p = Go(p);
    }
}

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            cin >> Map[i][j];
    Init();
    for (int i = 0; i < m; i++)
    {
        int d, s;
        cin >> d >> s;
        Blizzard(d, s);
        Pull();
        while (Explode()) Pull();
        Divide();
        // Print();
    }
    cout << Answer << endl;
}
