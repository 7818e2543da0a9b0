#include <cassert>
#include <iostream>
#include <string>
#include <vector>

int table[4];
char *volatile kept;

int depth(int left) {
    volatile int frame[8] = {1};
    return left == 0 ? 0 : depth(left - 1) + frame[0];
}

int main() {
    std::string act;
    int n = 0;
    std::cin >> act >> n;
    if (act == "recurse") std::cout << depth(n);
    if (act == "hog") for (std::vector<std::string> all;;) all.emplace_back(1 << 20, 'x');
    if (act == "ask-too-much") kept = new char[1ULL << n];
    if (act == "leak") kept = new char[n], kept = nullptr;
    if (act == "wild") kept[n] = 1;
    if (act == "divide") std::cout << 100 / n;
    if (act == "assert") assert(n);
    if (act == "trap") __builtin_trap();
    if (act == "index") std::cout << table[n];
    if (act == "heap") kept = new char[4], kept[n] = 1;
}
