// Checks that standard input is an answer file: one number with no sign or leading zero, and LF.
// Exits with 42 if it is, and with 43 if it is not. Needs only C++11.

#include <iostream>
#include <iterator>
#include <string>

int main() {
    // No more than 100 spells explode 2,400 marbles each, of colour 3 at most: 720,000.
    const std::size_t max_digits = 6;

    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    const std::size_t digits = text.find_first_not_of("0123456789");
    const bool is_number = 1 <= digits && digits <= max_digits && (text[0] != '0' || digits == 1);
    if (is_number && text.substr(digits) == "\n") return 42;
    std::cerr << "expected one number and LF\n";
    return 43;
}
