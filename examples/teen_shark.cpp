// Teen Shark, with one rule misread. Try: gridlab check teen-shark examples/teen_shark.cpp
#include <algorithm>
#include <array>
#include <iostream>

struct Fish {
    int number;  // 0 in an empty cell
    int dir;
};
using Sea = std::array<Fish, 16>;

// The cell next to `cell` in direction `dir`, or -1 outside the sea.
int next_cell(int cell, int dir) {
    const int rows[] = {-1, -1, 0, 1, 1, 1, 0, -1}, cols[] = {0, -1, -1, -1, 0, 1, 1, 1};
    int row = cell / 4 + rows[dir], col = cell % 4 + cols[dir];
    return row < 0 || row > 3 || col < 0 || col > 3 ? -1 : row * 4 + col;
}

void move_fish(Sea& sea, int shark) {
    for (int number = 1; number <= 16; number++) {
        int cell = 0;
        while (cell < 16 && sea[cell].number != number) cell++;
        if (cell == 16) continue;
        int& dir = sea[cell].dir;
        while (next_cell(cell, dir) < 0 || next_cell(cell, dir) == shark) dir = (dir + 1) % 8;
        std::swap(sea[cell], sea[next_cell(cell, dir)]);
    }
}

int hunt(Sea sea, int shark) {
    Fish meal = sea[shark];
    sea[shark].number = 0;
    move_fish(sea, shark);
    int best = 0;
    for (int cell = next_cell(shark, meal.dir); cell >= 0; cell = next_cell(cell, meal.dir)) {
        if (sea[cell].number == 0) break;
        best = std::max(best, hunt(sea, cell));
    }
    return meal.number + best;
}

int main() {
    Sea sea;
    for (Fish& fish : sea) {
        std::cin >> fish.number >> fish.dir;
        fish.dir--;
    }
    std::cout << hunt(sea, 0) << "\n";
}
