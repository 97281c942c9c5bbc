// A solution with a switch for each known mistake, written from their descriptions and not from
// the models. The arguments name the switches that are on.
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

using Line = std::vector<int>;

static std::vector<std::string> switches;
static long score;

static bool on(const char *name) { return std::count(switches.begin(), switches.end(), name) > 0; }

static int next_number() {
    int number = 0;
    return scanf("%d", &number) == 1 ? number : 0;
}

static void slide(Line &line) { line.erase(std::remove(line.begin(), line.end(), 0), line.end()); }

static size_t end_of_group(const Line &line, size_t start) {
    size_t end = start;
    while (end < line.size() && line[end] == line[start]) end++;
    return end;
}

static bool wave(Line &line) {
    const size_t threshold = on("threshold-three") ? 3 : on("threshold-five") ? 5 : 4;
    const Line old = line;
    bool any = false, previous = false, between_equals = false;
    for (size_t start = 0, end; start < line.size(); start = end) {
        end = end_of_group(line, start);
        const size_t size = end - start;
        const bool last = end == line.size();
        if (last && size >= threshold && on("tail-run-rescored")) {
            score += line[start] * size;
            break;
        }
        previous = size >= threshold && !(size == 4 && previous && on("adjacent-blast")) &&
                   !(last && on("tail-run-missed")) && !(any && on("eager-collapse")) &&
                   !(last && any && on("tail-blast-postponed")) && !(size > 4 && on("exactly-four"));
        if (!previous) continue;
        any = true;
        between_equals |= start > 0 && !last && old[start - 1] == old[end];
        score += on("colour-ignored") ? size : line[start] * size;
        std::fill(line.begin() + start, line.begin() + end - (last && on("tail-run-not-cleared")), 0);
    }
    slide(line);
    return on("chain-cut-short") ? between_equals : any;
}

static Line regroup(const Line &line, size_t capacity, int input_zeros) {
    Line next;
    if (on("empty-crash")) (void)line.at(0);
    if (line.empty() && on("empty-phantom")) return {1};
    if (line.size() == 1 && on("single-marble")) return {};
    for (size_t start = 0, end; start < line.size(); start = end) {
        end = end_of_group(line, start);
        if (end == line.size() && on("last-group-dropped")) break;
        next.push_back(on("sizes-uncapped") ? end - start : std::min<size_t>(end - start, 3));
        next.insert(next.end() - on("pair-swapped"), line[start]);
    }
    if (on("zeros-grouped") && line.size() + 2 <= capacity) next.push_back(capacity - line.size());
    if (on("input-zeros-grouped") && (input_zeros == 2 || input_zeros == 3)) next.push_back(input_zeros);
    if (!on("no-cap")) next.resize(std::min(next.size(), capacity + on("capacity-over")));
    if (next.size() < line.size() && on("stale-tail"))
        next.insert(next.end(), line.begin() + next.size(), line.end());
    return next;
}

int main(int argc, char **argv) {
    switches.assign(argv + 1, argv + argc);
    const int n = next_number(), m = next_number(), moves[] = {-1, n, 1, -n};
    const size_t capacity = n * n - 1;
    Line grid(n * n), line, number(n * n);
    std::generate(grid.begin(), grid.end(), next_number);
    for (int leg = 0, place = n * n / 2; place > 0; leg++) {
        for (int step = 0; step <= leg / 2 && place > 0; step++) {
            place += moves[leg % 4];
            number[place] = line.size();
            line.push_back(grid[place]);
        }
    }
    for (int spell = 0; spell < m; spell++) {
        const int direction = next_number(), distance = next_number(), ways[] = {-n, n, -1, 1};
        line.resize(std::max(line.size(), capacity));
        if (on("score-reset")) score = 0;
        if (on("last-cell-ignored")) line[capacity - 1] = 0;
        int input_zeros = spell == 0 ? std::count(line.begin(), line.end(), 0) : 0;
        for (int k = 1; k <= distance; k++) {
            int &marble = line[number[n * n / 2 + k * ways[(direction - 1) ^ on("ways-swapped")]]];
            if (on("ice-scored")) score += marble;
            input_zeros -= marble == 0;
            marble = 0;
        }
        const Line struck = line;
        slide(line);
        while (wave(line) && !on("single-wave")) continue;
        line = line.empty() && on("emptied-board-kept") ? struck : regroup(line, capacity, input_zeros);
        if (on("last-side-lost") && line.size() > size_t(n * n - n)) line.resize(n * n - n);
    }
    printf("%ld\n", score + (n >= 11 && on("large-boards")));
}
