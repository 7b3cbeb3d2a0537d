/// A plain engine that knows nothing of fuzz2048.
#pragma once

#include <cstdint>
#include <vector>

using Grid = std::vector<std::vector<std::uint64_t>>;

/// `way` is 0 for up, 1 for down, 2 for left and 3 for right.
Grid slide(Grid grid, int way);
std::uint64_t best_tile(const Grid& grid, int moves);
