#include "oracle/geometry.h"

namespace fuzz2048 {

std::vector<Tile> line_of(const Board& board, Direction direction, int line) {
    std::vector<Tile> tiles(board.shape().length(direction));
    for (int at = 0; at < std::ssize(tiles); ++at) {
        tiles[at] = board.cells()[cell_index(board.shape(), direction, line, at)];
    }
    return tiles;
}

void set_line(Board& board, Direction direction, int line, std::span<const Tile> tiles) {
    assert(std::ssize(tiles) <= board.shape().length(direction));
    for (int at = 0; at < std::ssize(tiles); ++at) {
        board.cells()[cell_index(board.shape(), direction, line, at)] = tiles[at];
    }
}

Board reshaped(const Board& board, Shape shape) {
    Board other(shape);
    for (int row = 0; row < std::min(shape.rows, board.rows()); ++row) {
        for (int column = 0; column < std::min(shape.columns, board.columns()); ++column) {
            other.at(row, column) = board.at(row, column);
        }
    }
    return other;
}

Board Symmetry::operator()(const Board& board) const {
    const int rows = board.rows();
    const int columns = board.columns();
    Board image(transposes ? Shape(columns, rows) : board.shape());
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            (transposes ? image.at(column, row) : image.at(row, column)) = board.at(
                flips_rows ? rows - 1 - row : row, flips_columns ? columns - 1 - column : column);
        }
    }
    return image;
}

Direction Symmetry::operator()(Direction direction) const {
    if (is_sideways(direction) ? flips_columns : flips_rows) direction = opposite(direction);
    return transposes ? static_cast<Direction>(static_cast<unsigned>(direction) ^ 2U) : direction;
}

}  // namespace fuzz2048
