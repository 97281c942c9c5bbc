// Adds up the subtasks of a legacy ICPC package, in which one group cannot depend on another.
// Standard input has a line "VERDICT SCORE" for each group. Argument i holds a digit for each group
// that must pass for group i to score. Needs only C++11.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main(int argc, const char* const argv[]) {
    std::vector<std::string> verdicts;
    std::vector<double> scores;
    std::string verdict;
    for (double score; std::cin >> verdict >> score;) {
        verdicts.push_back(verdict);
        scores.push_back(score);
    }
    const auto passed = [&](char digit) {
        const std::size_t group = digit - '1';
        return group < verdicts.size() && verdicts[group] == "AC";
    };

    double total = 0;
    for (std::size_t group = 0; group < scores.size() && static_cast<int>(group) + 1 < argc; ++group) {
        const std::string needed = argv[group + 1];
        if (std::all_of(needed.begin(), needed.end(), passed)) total += scores[group];
    }
    // Only an accepted submission keeps its score.
    const auto failure = std::find_if(verdicts.begin(), verdicts.end(),
                                      [](const std::string& found) { return found != "AC"; });
    std::cout << (total > 0 || failure == verdicts.end() ? "AC" : *failure) << ' ' << total << '\n';
}
