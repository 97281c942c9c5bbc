// Right, but far too slow: it walks the spiral anew to find each cell, moves one marble by one
// cell, and starts again from the shark.
#include <iostream>
#include <vector>

int n, grid[49][49];

int &cell(int number) {
    const int down[] = {0, 1, 0, -1}, right[] = {-1, 0, 1, 0};
    int row = n / 2, column = row;
    for (int leg = 0; number > 0; leg++) {
        for (int step = 0; step <= leg / 2 && number > 0; step++, number--) {
            row += down[leg % 4];
            column += right[leg % 4];
        }
    }
    return grid[row][column];
}

bool move_one_marble() {
    for (int i = 2; i < n * n; i++) {
        if (cell(i - 1) == 0 && cell(i) != 0) {
            std::swap(cell(i - 1), cell(i));
            return true;
        }
    }
    return false;
}

int group_size(int start) {
    int size = 1;
    while (start + size < n * n && cell(start + size) == cell(start)) size++;
    return size;
}

int main() {
    const int down[] = {0, -1, 1, 0, 0}, right[] = {0, 0, 0, -1, 1};
    int m, d, s, score = 0;
    std::cin >> n >> m;
    for (int i = 0; i < n * n; i++) std::cin >> grid[i / n][i % n];
    while (m-- > 0 && std::cin >> d >> s) {
        for (int k = 1; k <= s; k++) grid[n / 2 + k * down[d]][n / 2 + k * right[d]] = 0;
        std::vector<int> next;
        for (int before = -1; before != score;) {
            before = score;
            while (move_one_marble()) continue;
            next.clear();
            for (int start = 1, size; start < n * n && cell(start) != 0; start += size) {
                size = group_size(start);
                next.insert(next.end(), {size, cell(start)});
                for (int i = start; size >= 4 && i < start + size; i++) {
                    score += cell(i);
                    cell(i) = 0;
                }
            }
        }
        next.resize(n * n);
        for (int i = 1; i < n * n; i++) cell(i) = next[i - 1];
    }
    std::cout << score << '\n';
}
