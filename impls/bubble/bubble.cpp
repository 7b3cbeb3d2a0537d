#include "impls/bubble/bubble.h"

#include <algorithm>
#include <queue>
#include <utility>

namespace fuzz2048::bubble {
namespace {

/// Moves the tile at `from` one cell, if it can. Returns whether it did.
bool step(std::span<Tile> cells, std::vector<char>& combined, int from, int to) {
    if (cells[from] == 0) return false;
    if (cells[to] == 0) {
        std::swap(cells[to], cells[from]);
        std::swap(combined[to], combined[from]);
        return true;
    }
    if (cells[to] != cells[from] || combined[to] != 0 || combined[from] != 0) return false;
    cells[to] += std::exchange(cells[from], 0);
    combined[to] = 1;
    return true;
}

/// Offers every tile one step, from the wall outward. Returns whether any took it.
bool sweep(Board& board, std::vector<char>& combined, Direction direction) {
    const int size = board.size();
    const bool vertical = direction == Direction::Up || direction == Direction::Down;
    const bool wall_is_first = direction == Direction::Up || direction == Direction::Left;
    const int toward_wall = (wall_is_first ? -1 : 1) * (vertical ? size : 1);
    bool changed = false;
    for (int distance = 1; distance < size; ++distance) {
        const int along = wall_is_first ? distance : size - 1 - distance;
        for (int across = 0; across < size; ++across) {
            const int cell = vertical ? along * size + across : across * size + along;
            changed |= step(board.cells(), combined, cell, cell + toward_wall);
        }
    }
    return changed;
}

}  // namespace

void move(Board& board, Direction direction) {
    std::vector<char> combined(board.cells().size());
    while (sweep(board, combined, direction)) {
    }
}

Tile search(const Board& board, int moves) {
    Tile largest = board.max_tile();
    std::queue<std::pair<Board, int>> waiting;
    if (moves > 0) waiting.emplace(board, moves);
    Board next;
    for (; !waiting.empty(); waiting.pop()) {
        const auto& [current, moves_left] = waiting.front();
        for (Direction direction : kDirections) {
            next = current;
            move(next, direction);
            if (next == current) continue;
            largest = std::max(largest, next.max_tile());
            if (moves_left > 1) waiting.emplace(next, moves_left - 1);
        }
    }
    return largest;
}

}  // namespace fuzz2048::bubble
