// Does not compile: the declaration lacks its semicolon.
#include <iostream>

int main() {
    int score = 0
    std::cout << score << '\n';
}
