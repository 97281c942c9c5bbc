// Checks that standard input is an official input of "Wizard Shark and Blizzard", down to the last
// space. Exits with 42 if it is, and with 43 and a reason if it is not. Needs only C++11.
// Each argument, such as --never-shrinks, is a guarantee of a subtask, which every spell must keep.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

namespace {

const int VALID = 42;
const int INVALID = 43;

const int MIN_SIZE = 3;
const int MAX_SIZE = OFFICIAL_MAX_SIZE;
const int MAX_SPELLS = OFFICIAL_MAX_SPELLS;
const int MAX_COLOUR = 3;
const int EXPLODING_GROUP = 4;

using Line = std::vector<int>;
using Grid = std::vector<std::vector<int>>;

void require(bool holds, const std::string& fault) {
    if (holds) return;
    std::fprintf(stderr, "%s\n", fault.c_str());
    std::exit(INVALID);
}

class Reader {
public:
    // Reads a number from `low` to `high` with no sign or leading zero, and the `separator` after it.
    int number(const std::string& name, int low, int high, char separator) {
        int next = std::getchar();
        check(is_digit(next), "expected " + name);
        int value = next - '0';
        while (is_digit(next = std::getchar()) && value <= high) {
            check(value != 0, name + " has a leading zero");
            value = 10 * value + (next - '0');
        }
        check(low <= value && value <= high,
              name + " must be from " + std::to_string(low) + " to " + std::to_string(high));
        const bool ends_line = separator == '\n';
        check(next == separator, (ends_line ? "expected LF after " : "expected a space after ") + name);
        if (ends_line) ++line;
        return value;
    }

    void end() const { check(std::getchar() == EOF, "expected the end of the input"); }

private:
    static bool is_digit(int character) { return '0' <= character && character <= '9'; }

    void check(bool holds, const std::string& fault) const {
        require(holds, "line " + std::to_string(line) + ": " + fault);
    }

    int line = 1;
};

// The cells 1 to N * N - 1. The spiral runs 1 left, 1 down, 2 right, 2 up, 3 left, and so on.
Line unroll(const Grid& grid) {
    const int size = static_cast<int>(grid.size());
    const int row_steps[] = {0, 1, 0, -1};
    const int column_steps[] = {-1, 0, 1, 0};
    Line cells;
    const int centre = size / 2;
    int row = centre;
    int column = centre;
    for (int leg = 0;; ++leg) {
        for (int step = 0; step <= leg / 2; ++step) {
            row += row_steps[leg % 4];
            column += column_steps[leg % 4];
            if (column < 0) return cells;
            cells.push_back(grid[row][column]);
        }
    }
}

void check_marbles(const Line& cells) {
    int group = 1;
    for (std::size_t index = 1; index < cells.size(); ++index) {
        if (cells[index] == 0) continue;
        const std::string cell = "cell " + std::to_string(index + 1);
        require(cells[index - 1] != 0, "the marble in " + cell + " follows an empty cell");
        group = cells[index] == cells[index - 1] ? group + 1 : 1;
        require(group < EXPLODING_GROUP, "the marble in " + cell + " makes a group of four");
    }
}

void slide(Line& line) { line.erase(std::remove(line.begin(), line.end(), 0), line.end()); }

int group_end(const Line& line, int start) {
    int end = start;
    while (end < static_cast<int>(line.size()) && line[end] == line[start]) ++end;
    return end;
}

// Casts a spell on a line without gaps, and tells for each guarantee whether the spell keeps it.
std::map<std::string, bool> cast(Line& line, int size, int direction, int distance) {
    const auto length = [&] { return static_cast<int>(line.size()); };
    const int capacity = size * size - 1;
    const int found = length();
    const int slopes[] = {3, -1, -3, 1};
    for (int step = 1; step <= distance; ++step) {
        const int cell = 4 * step * step + slopes[direction - 1] * step;
        if (cell <= found) line[cell - 1] = 0;
    }

    bool one_at_a_time = true;
    bool ends_stay = true;
    for (int exploded = 1; exploded > 0;) {
        slide(line);
        exploded = 0;
        for (int start = 0, end; start < length(); start = end) {
            end = group_end(line, start);
            if (end - start < EXPLODING_GROUP) continue;
            std::fill(line.begin() + start, line.begin() + end, 0);
            if (++exploded > 1) one_at_a_time = false;
            if (start == 0 || end == length()) ends_stay = false;
        }
    }

    const int settled = length();
    Line pairs;
    for (int start = 0, end; start < settled; start = end) {
        end = group_end(line, start);
        pairs.insert(pairs.end(), {end - start, line[start]});
    }
    const int made = static_cast<int>(pairs.size());
    line.assign(pairs.begin(), pairs.begin() + std::min(made, capacity));
    return {
        {"--small-board", size <= 9},
        {"--never-shrinks", length() >= found},
        {"--two-remain", settled >= 2},
        {"--top-row-empty", std::max(found, made) + size <= capacity},
        {"--one-at-a-time", one_at_a_time},
        {"--ends-stay", ends_stay},
        {"--always-overflows", made > capacity},
    };
}

}  // namespace

int main(int argc, const char* const argv[]) {
    Reader reader;
    const int size = reader.number("N", MIN_SIZE, MAX_SIZE, ' ');
    require(size % 2 == 1, "N must be odd");
    const int spells = reader.number("M", 1, MAX_SPELLS, '\n');

    Grid grid(size, std::vector<int>(size));
    for (auto& row : grid) {
        for (int column = 0; column < size; ++column) {
            row[column] = reader.number("a cell", 0, MAX_COLOUR, column + 1 < size ? ' ' : '\n');
        }
    }
    require(grid[size / 2][size / 2] == 0, "the shark's cell must be 0");
    Line line = unroll(grid);
    check_marbles(line);
    slide(line);

    for (int spell = 1; spell <= spells; ++spell) {
        const int direction = reader.number("d", 1, 4, ' ');
        const int distance = reader.number("s", 1, size / 2, '\n');
        const auto keeps = cast(line, size, direction, distance);
        for (int index = 1; index < argc; ++index) {
            const std::string flag = argv[index];
            require(keeps.count(flag) > 0, "bad argument " + flag);
            require(keeps.at(flag), "spell " + std::to_string(spell) + " breaks " + flag);
        }
    }
    reader.end();
    return VALID;
}
