/// Where the lines of a move lie on a board, and the board's eight symmetries.
#pragma once

#include "board/board.h"

namespace fuzz2048 {

/// The index in `Board::cells` of the cell `from_wall` steps along a line. Lines count from the
/// top or the left, whichever way they move.
constexpr int cell_index(Shape shape, Direction direction, int line, int from_wall) {
    const bool wall_is_last = direction == Direction::Down || direction == Direction::Right;
    const int along = wall_is_last ? shape.length(direction) - 1 - from_wall : from_wall;
    return is_sideways(direction) ? line * shape.columns + along : along * shape.columns + line;
}

/// One line of a move, for loops that would spend their time in `cell_index`.
struct LineCells {
    int wall;
    int step;
    int length;

    constexpr LineCells(Shape shape, Direction direction, int index)
        : wall(cell_index(shape, direction, index, 0)),
          step(cell_index(shape, direction, index, 1) - wall),
          length(shape.length(direction)) {}

    constexpr int cell(int from_wall) const { return wall + from_wall * step; }
};

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(static_cast<unsigned>(direction) ^ 1U);
}

/// A line's cells, from the wall outward.
std::vector<Tile> line_of(const Board& board, Direction direction, int line);
void set_line(Board& board, Direction direction, int line, std::span<const Tile> tiles);

/// The top left part of `board`, with empty cells added where `shape` is the larger.
Board reshaped(const Board& board, Shape shape);

/// The flips come first, then the transposition.
struct Symmetry {
    bool flips_rows = false;
    bool flips_columns = false;
    bool transposes = false;

    Board operator()(const Board& board) const;
    Direction operator()(Direction direction) const;
    bool operator==(const Symmetry&) const = default;
};

/// The identity is first.
constexpr std::array<Symmetry, 8> kSymmetries{{
    {false, false, false},
    {false, false, true},
    {false, true, false},
    {false, true, true},
    {true, false, false},
    {true, false, true},
    {true, true, false},
    {true, true, true},
}};

}  // namespace fuzz2048
