#include "impls/two_pointer/two_pointer.h"

#include <algorithm>
#include <utility>

namespace fuzz2048::two_pointer {
namespace {

void move_line(Tile* wall, std::ptrdiff_t stride, int size) {
    int write = 0;
    for (int read = 1; read < size; ++read) {
        const Tile tile = std::exchange(wall[read * stride], 0);
        if (tile == 0) continue;
        Tile& target = wall[write * stride];
        if (target == 0) {
            target = tile;
        } else if (target == tile) {
            target += tile;
            ++write;
        } else {
            wall[++write * stride] = tile;
        }
    }
}

/// `spares` holds a board for each move left, so that the search allocates nothing as it goes.
Tile descend(const Board& board, std::span<Board> spares) {
    if (spares.empty()) return board.max_tile();
    Tile largest = 0;
    for (Direction direction : kDirections) {
        spares.front() = board;
        move(spares.front(), direction);
        largest = std::max(largest, descend(spares.front(), spares.subspan(1)));
    }
    return largest;
}

}  // namespace

void move(Board& board, Direction direction) {
    const int size = board.size();
    for (int line = 0; line < size; ++line) {
        switch (direction) {
            case Direction::Up:
                move_line(&board.at(0, line), size, size);
                break;
            case Direction::Down:
                move_line(&board.at(size - 1, line), -size, size);
                break;
            case Direction::Left:
                move_line(&board.at(line, 0), 1, size);
                break;
            case Direction::Right:
                move_line(&board.at(line, size - 1), -1, size);
                break;
        }
    }
}

Tile search(const Board& board, int moves) {
    std::vector<Board> spares(moves);
    return descend(board, spares);
}

}  // namespace fuzz2048::two_pointer
