#include "oracle/geometry.h"

namespace fuzz2048 {

std::vector<Tile> line_of(const Board& board, Direction direction, int line) {
    std::vector<Tile> tiles(board.size());
    for (int at = 0; at < board.size(); ++at) {
        tiles[at] = board.cells()[cell_index(board.size(), direction, line, at)];
    }
    return tiles;
}

void set_line(Board& board, Direction direction, int line, std::span<const Tile> tiles) {
    assert(std::ssize(tiles) <= board.size());
    for (int at = 0; at < std::ssize(tiles); ++at) {
        board.cells()[cell_index(board.size(), direction, line, at)] = tiles[at];
    }
}

Board Symmetry::operator()(const Board& board) const {
    const int last = board.size() - 1;
    Board image(board.size());
    for (int row = 0; row <= last; ++row) {
        for (int column = 0; column <= last; ++column) {
            (transposes ? image.at(column, row) : image.at(row, column)) =
                board.at(flips_rows ? last - row : row, flips_columns ? last - column : column);
        }
    }
    return image;
}

Direction Symmetry::operator()(Direction direction) const {
    if (direction >= Direction::Left ? flips_columns : flips_rows) direction = opposite(direction);
    return transposes ? static_cast<Direction>(static_cast<unsigned>(direction) ^ 2U) : direction;
}

}  // namespace fuzz2048
