// Sets up a 1.5 GiB table of states before it reads anything, where 1 GiB is allowed.
#include <iostream>
#include <vector>

int main() {
    std::vector<char> seen(size_t{1536} << 20, 1);
    size_t n;
    std::cin >> n;
    std::cout << int{seen[n]} << '\n';
}
