#include <algorithm>
#include <iostream>
#include <vector>

using Grid = std::vector<std::vector<int>>;

void push(Grid& grid, bool vertical, bool backward) {
    const int n = static_cast<int>(grid.size());
    for (int line = 0; line < n; ++line) {
        auto at = [&](int k) -> int& {
            if (backward) k = n - 1 - k;
            return vertical ? grid[k][line] : grid[line][k];
        };
        int count = 0;
        bool fresh = false;
        for (int k = 0; k < n; ++k) {
            const int tile = at(k);
            if (tile == 0) continue;
            at(k) = 0;
            fresh = count > 0 && !fresh && at(count - 1) == tile;
            at(fresh ? count - 1 : count++) += tile;
        }
    }
}

int best(const Grid& grid, int moves) {
    int largest = 0;
    for (const auto& row : grid)
        largest = std::max(largest, *std::max_element(row.begin(), row.end()));
    for (int way = 0; way < 4 && moves > 0; ++way) {
        Grid next = grid;
        push(next, way / 2 == 1, way % 2 == 1);
        largest = std::max(largest, best(next, moves - 1));
    }
    return largest;
}

int main() {
    int n = 0;
    std::cin >> n;
    Grid grid(n, std::vector<int>(n));
    for (auto& row : grid) {
        for (int& cell : row) std::cin >> cell;
    }
    std::cout << best(grid, 5) << '\n';
}
