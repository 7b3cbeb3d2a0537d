#include "harness/library/rows.h"

#include <fmt/format.h>

#include <stdexcept>

namespace fuzz2048 {

Rows to_rows(const Board& board) {
    Rows rows;
    for (int row = 0; row < board.rows(); ++row) {
        const auto cells = board.cells().subspan(row * board.columns(), board.columns());
        rows.emplace_back(cells.begin(), cells.end());
    }
    return rows;
}

bool is_square(const Rows& rows, std::size_t size) {
    return rows.size() == size && std::all_of(rows.begin(), rows.end(),
                                              [&](const auto& row) { return row.size() == size; });
}

Board to_board(const Rows& rows) {
    if (rows.empty() || !is_square(rows, rows.size()))
        throw std::invalid_argument("fuzz2048: a board must have N rows of N cells");
    Board board(static_cast<int>(rows.size()));
    auto next = board.cells().begin();
    for (const auto& row : rows) next = std::copy(row.begin(), row.end(), next);
    return board;
}

void require_limits(int min_size, int max_size, Tile max_tile) {
    require_within("min_size", min_size, 1, kMaxSize);
    require_within("max_size", max_size, 1, kMaxSize);
    if (max_size < min_size) {
        throw std::invalid_argument(fmt::format(
            "fuzz2048: max_size is {}, but min_size is {}; set both", max_size, min_size));
    }
    if (!is_tile(max_tile) || max_tile < 4 || max_tile > kMaxTile) {
        throw std::invalid_argument(
            fmt::format("fuzz2048: max_tile is {}, not a power of two from 4 to 2^40", max_tile));
    }
}

void require_within(std::string_view name, int value, int least, int most) {
    if (value >= least && value <= most) return;
    throw std::invalid_argument(
        fmt::format("fuzz2048: {} is {}, not {} to {}", name, value, least, most));
}

}  // namespace fuzz2048
