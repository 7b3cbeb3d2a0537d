#include "impls/two_queue/two_queue.h"

#include <algorithm>
#include <queue>

namespace fuzz2048::two_queue {
namespace {

/// Both are empty between lines, so that a search can keep one pair.
struct Queues {
    std::queue<Tile> collected;
    std::queue<Tile> merged;
};

/// A line, from the wall outward.
struct Walk {
    Tile* wall;
    std::ptrdiff_t step;
};

Walk walk_along(Board& board, Direction direction, int line) {
    const int size = board.size();
    if (direction == Direction::Up) return {&board.at(0, line), size};
    if (direction == Direction::Down) return {&board.at(size - 1, line), -size};
    if (direction == Direction::Left) return {&board.at(line, 0), 1};
    return {&board.at(line, size - 1), -1};
}

Tile take(std::queue<Tile>& queue) {
    if (queue.empty()) return 0;
    const Tile tile = queue.front();
    queue.pop();
    return tile;
}

void merge(Queues& queues) {
    while (const Tile tile = take(queues.collected)) {
        const bool has_twin = !queues.collected.empty() && queues.collected.front() == tile;
        queues.merged.push(has_twin ? tile + take(queues.collected) : tile);
    }
}

/// Returns whether the board changed.
bool move_through(Queues& queues, Board& board, Direction direction) {
    const int size = board.size();
    bool changed = false;
    for (int line = 0; line < size; ++line) {
        const auto [wall, step] = walk_along(board, direction, line);
        for (int at = 0; at < size; ++at) {
            if (wall[at * step] != 0) queues.collected.push(wall[at * step]);
        }
        merge(queues);
        for (int at = 0; at < size; ++at) {
            const Tile tile = take(queues.merged);
            changed |= tile != wall[at * step];
            wall[at * step] = tile;
        }
    }
    return changed;
}

Tile backtrack(Queues& queues, Board& board, int moves) {
    Tile largest = board.max_tile();
    if (moves == 0) return largest;
    const Board saved = board;
    for (Direction direction : kDirections) {
        if (!move_through(queues, board, direction)) continue;
        largest = std::max(largest, backtrack(queues, board, moves - 1));
        board = saved;
    }
    return largest;
}

}  // namespace

void move(Board& board, Direction direction) {
    Queues queues;
    move_through(queues, board, direction);
}

Tile search(const Board& board, int moves) {
    Queues queues;
    Board current = board;
    return backtrack(queues, current, moves);
}

}  // namespace fuzz2048::two_queue
