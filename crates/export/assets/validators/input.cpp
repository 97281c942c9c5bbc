// Checks that standard input is an official input of "Wizard Shark and Blizzard", down to the last
// space. Exits with 42 if it is, and with 43 and a reason if it is not. Needs only C++11.
// The arguments --max-n N and --max-m M narrow the limits to those of a subtask.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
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
std::vector<int> unroll(const Grid& grid) {
    const int size = static_cast<int>(grid.size());
    const int row_steps[] = {0, 1, 0, -1};
    const int column_steps[] = {-1, 0, 1, 0};
    std::vector<int> cells;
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

void check_marbles(const std::vector<int>& cells) {
    int group = 1;
    for (std::size_t index = 1; index < cells.size(); ++index) {
        if (cells[index] == 0) continue;
        const std::string cell = "cell " + std::to_string(index + 1);
        require(cells[index - 1] != 0, "the marble in " + cell + " follows an empty cell");
        group = cells[index] == cells[index - 1] ? group + 1 : 1;
        require(group < EXPLODING_GROUP, "the marble in " + cell + " makes a group of four");
    }
}

}  // namespace

int main(int argc, const char* const argv[]) {
    int max_size = MAX_SIZE;
    int max_spells = MAX_SPELLS;
    for (int index = 1; index < argc; index += 2) {
        const std::string flag = argv[index];
        require(index + 1 < argc && (flag == "--max-n" || flag == "--max-m"), "bad argument " + flag);
        int& limit = flag == "--max-n" ? max_size : max_spells;
        limit = std::min(limit, std::atoi(argv[index + 1]));
    }

    Reader reader;
    const int size = reader.number("N", MIN_SIZE, max_size, ' ');
    require(size % 2 == 1, "N must be odd");
    const int spells = reader.number("M", 1, max_spells, '\n');

    Grid grid(size, std::vector<int>(size));
    for (auto& row : grid) {
        for (int column = 0; column < size; ++column) {
            row[column] = reader.number("a cell", 0, MAX_COLOUR, column + 1 < size ? ' ' : '\n');
        }
    }
    require(grid[size / 2][size / 2] == 0, "the shark's cell must be 0");
    check_marbles(unroll(grid));

    for (int spell = 0; spell < spells; ++spell) {
        reader.number("d", 1, 4, ' ');
        reader.number("s", 1, size / 2, '\n');
    }
    reader.end();
    return VALID;
}
