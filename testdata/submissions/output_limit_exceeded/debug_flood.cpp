// A debug print in a loop that runs far too often: 128 MiB of output.
#include <iostream>
#include <string>

int main() {
    std::string board;
    for (int cell = 0; cell < 2048; cell++) board += "0 ";
    for (int step = 0; step < 32768; step++) std::cout << board << '\n';
}
