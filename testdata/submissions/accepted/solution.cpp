// Unroll the spiral into a line once; after that, every rule is a pass over a vector.
#include <algorithm>
#include <iostream>
#include <vector>

using Line = std::vector<int>;

// The cells in spiral order. The legs go left, down, right, up, and are 1, 1, 2, 2, 3, ... long.
Line read_line(int n) {
    std::vector<Line> grid(n, Line(n));
    for (Line &row : grid)
        for (int &cell : row) std::cin >> cell;
    const int down[] = {0, 1, 0, -1}, right[] = {-1, 0, 1, 0};
    Line line;
    for (int leg = 0, row = n / 2, column = n / 2;; leg++) {
        for (int step = 0; step <= leg / 2; step++) {
            row += down[leg % 4];
            column += right[leg % 4];
            if (column < 0) return line;
            line.push_back(grid[row][column]);
        }
    }
}

// The cell at distance k is number 4k^2 + slope * k.
void cast_ice(Line &line, int direction, int distance) {
    const int slope[] = {3, -1, -3, 1};
    for (int k = 1; k <= distance; k++) {
        size_t cell = 4 * k * k + slope[direction - 1] * k;
        if (cell <= line.size()) line[cell - 1] = 0;
    }
}

void slide(Line &line) { line.erase(std::remove(line.begin(), line.end(), 0), line.end()); }

size_t group_end(const Line &line, size_t start) {
    size_t end = start;
    while (end < line.size() && line[end] == line[start]) end++;
    return end;
}

// One wave: nothing slides until every long group has gone. Returns the points.
int explode(Line &line) {
    int points = 0;
    for (size_t start = 0, end; start < line.size(); start = end) {
        end = group_end(line, start);
        if (end - start < 4) continue;
        points += line[start] * (end - start);
        std::fill(line.begin() + start, line.begin() + end, 0);
    }
    slide(line);
    return points;
}

void regroup(Line &line, size_t capacity) {
    Line next;
    for (size_t start = 0, end; start < line.size() && next.size() < capacity; start = end) {
        end = group_end(line, start);
        next.push_back(end - start);
        next.push_back(line[start]);
    }
    line = next;
}

int main() {
    int n, m;
    std::cin >> n >> m;
    Line line = read_line(n);
    long long score = 0;
    for (int spell = 0; spell < m; spell++) {
        int direction, distance;
        std::cin >> direction >> distance;
        cast_ice(line, direction, distance);
        slide(line);
        while (int points = explode(line)) score += points;
        regroup(line, n * n - 1);
    }
    std::cout << score << '\n';
}
