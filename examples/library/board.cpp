#include "board.h"

#include <algorithm>
#include <utility>

Grid slide(Grid grid, int way) {
    const int size = static_cast<int>(grid.size());
    for (int line = 0; line < size; ++line) {
        const auto cell = [&](int from_wall) -> std::uint64_t& {
            const int along = way % 2 == 0 ? from_wall : size - 1 - from_wall;
            return way < 2 ? grid[along][line] : grid[line][along];
        };
        std::uint64_t last = 0;
        for (int read = 0, write = 0; read < size; ++read) {
            const std::uint64_t tile = std::exchange(cell(read), 0);
            if (tile == 0) continue;
            if (tile == last) {
                cell(write - 1) += std::exchange(last, 0);
            } else {
                cell(write++) = last = tile;
            }
        }
    }
    return grid;
}

std::uint64_t best_tile(const Grid& grid, int moves) {
    std::uint64_t best = 0;
    for (const auto& row : grid) best = std::max(best, *std::max_element(row.begin(), row.end()));
    for (int way = 0; way < 4 && moves > 0; ++way) {
        const Grid next = slide(grid, way);
        if (next != grid) best = std::max(best, best_tile(next, moves - 1));
    }
    return best;
}
