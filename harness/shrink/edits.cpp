#include "harness/shrink/edits.h"

#include <algorithm>
#include <set>

#include "oracle/geometry.h"
#include "oracle/spec.h"

namespace fuzz2048::edits {
namespace {

/// Up to this size, edits that are quadratic in number are all tried.
constexpr int kThoroughSize = 6;

/// Drops `count` rows from `first_row` on, and as many columns from `first_column` on.
Board without(const Board& board, int first_row, int first_column, int count) {
    Board rest(board.size() - count);
    for (int row = 0; row < rest.size(); ++row) {
        for (int column = 0; column < rest.size(); ++column) {
            rest.at(row, column) = board.at(row < first_row ? row : row + count,
                                            column < first_column ? column : column + count);
        }
    }
    return rest;
}

template <typename Change>
Board with_each_tile(Board board, Change change) {
    for (Tile& cell : board.cells()) cell = cell == 0 ? 0 : change(cell);
    return board;
}

Board with_cell(Board board, std::size_t cell, Tile tile) {
    board.cells()[cell] = tile;
    return board;
}

std::set<Tile> values_on(const Board& board) {
    std::set<Tile> values(board.cells().begin(), board.cells().end());
    values.erase(0);
    return values;
}

/// Keeps the order of the values, and no more than `widest` times between one and the next.
Board renumbered(const Board& board, Tile widest) {
    const std::set<Tile> values = values_on(board);
    return with_each_tile(board, [&](Tile tile) {
        Tile number = 2;
        for (auto value = values.begin(); *value < tile; ++value) {
            number *= std::min(widest, *std::next(value) / *value);
        }
        return number;
    });
}

Boards tiles_split(const Board& board) {
    Boards boards;
    const std::span<const Tile> cells = board.cells();
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        for (std::size_t gap :
             {cell - 1, cell + 1, cell - board.columns(), cell + board.columns()}) {
            if (cells[cell] <= 2 || gap >= cells.size() || cells[gap] != 0) continue;
            boards.push_back(
                with_cell(with_cell(board, cell, cells[cell] / 2), gap, cells[cell] / 2));
        }
    }
    return boards;
}

}  // namespace

Boards smaller_sizes(const Board& board) {
    if (!board.shape().is_square()) return {};
    const int size = board.size();
    Boards boards;
    for (int kept = 1; kept < size; kept = std::min(2 * kept, (kept + size + 1) / 2)) {
        for (int row : {kept, 0, kept / 2}) {
            for (int column : {kept, 0, kept / 2}) {
                boards.push_back(without(board, row, column, size - kept));
            }
        }
    }
    const auto emptiness = [&](Direction direction, int line) {
        const std::vector<Tile> tiles = line_of(board, direction, line);
        return std::count(tiles.begin(), tiles.end(), 0);
    };
    for (int row = 0; row < size && size > 1; ++row) {
        for (int column = 0; column < size; ++column) {
            const bool empty = emptiness(Direction::Left, row) + emptiness(Direction::Up, column) ==
                               std::ptrdiff_t{2} * size;
            if (size <= kThoroughSize || row == column || empty) {
                boards.push_back(without(board, row, column, 1));
            }
            if (empty && size > kThoroughSize) break;
        }
    }
    return boards;
}

Boards many_tiles_cleared(const Board& board) {
    Boards boards;
    const std::set<Tile> values = values_on(board);
    for (auto kept = values.rbegin(); kept != values.rend(); ++kept) {
        boards.push_back(with_each_tile(board, [&](Tile tile) { return tile < *kept ? 0 : tile; }));
    }
    for (Direction direction : {Direction::Left, Direction::Up}) {
        for (int line = 0; line < board.shape().lines(direction); ++line) {
            set_line(boards.emplace_back(board), direction, line,
                     std::vector<Tile>(board.shape().length(direction)));
        }
    }
    return boards;
}

Boards one_tile_cleared(const Board& board) {
    Boards boards;
    for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
        if (board.cells()[cell] != 0) boards.push_back(with_cell(board, cell, 0));
    }
    return boards;
}

Boards lower_values(const Board& board) {
    Boards boards{renumbered(board, 2), renumbered(board, 4)};
    const auto half = [](Tile tile) { return std::max<Tile>(2, tile / 2); };
    for (Tile value : values_on(board)) {
        boards.push_back(
            with_each_tile(board, [&](Tile tile) { return tile >= value ? half(tile) : tile; }));
        boards.push_back(
            with_each_tile(board, [&](Tile tile) { return tile == value ? 2 : tile; }));
    }
    for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
        const Tile tile = board.cells()[cell];
        if (tile > 4) boards.push_back(with_cell(board, cell, 2));
        if (tile > 2) boards.push_back(with_cell(board, cell, half(tile)));
    }
    return boards;
}

Boards pairs_merged(const Board& board) {
    Boards boards;
    for (Direction direction : kDirections) {
        boards.push_back(spec::moved(board, direction));
        for (const spec::Landing& landing : spec::trace(board, direction)) {
            if (!landing.second_source || board.size() > kThoroughSize) continue;
            boards.push_back(with_cell(with_cell(board, *landing.second_source, 0), landing.source,
                                       landing.tile));
        }
    }
    return boards;
}

Boards detours(const Board& board) {
    if (board.size() == 1 || board.size() > kThoroughSize) return {};
    Boards sideways;
    for (Direction direction : kDirections) sideways.push_back(spec::moved(board, direction));
    for (const Symmetry& turn : kSymmetries) sideways.push_back(turn(board));
    for (Board& split : tiles_split(board)) sideways.push_back(std::move(split));
    Boards boards;
    for (const Board& step : sideways) {
        if (!step.shape().is_square()) break;
        for (int row : {0, board.size() - 1}) {
            for (int column : {0, board.size() - 1}) {
                boards.push_back(without(step, row, column, 1));
            }
        }
    }
    for (const Board& step : sideways) {
        for (Board& cleared : one_tile_cleared(step)) boards.push_back(std::move(cleared));
    }
    return boards;
}

}  // namespace fuzz2048::edits
