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

Tile& cell(Board& board, Direction direction, int line, int from_wall) {
    const int from_far_wall = board.size() - 1 - from_wall;
    if (direction == Direction::Up) return board.at(from_wall, line);
    if (direction == Direction::Down) return board.at(from_far_wall, line);
    if (direction == Direction::Left) return board.at(line, from_wall);
    return board.at(line, from_far_wall);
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

void move_through(Queues& queues, Board& board, Direction direction) {
    for (int line = 0; line < board.size(); ++line) {
        for (int at = 0; at < board.size(); ++at) {
            if (const Tile tile = cell(board, direction, line, at)) queues.collected.push(tile);
        }
        merge(queues);
        for (int at = 0; at < board.size(); ++at) {
            cell(board, direction, line, at) = take(queues.merged);
        }
    }
}

/// Reads only the last board of a sequence, since the largest tile never decreases.
Tile backtrack(Queues& queues, Board& board, int moves) {
    if (moves == 0) return board.max_tile();
    const Board saved = board;
    Tile largest = 0;
    for (Direction direction : kDirections) {
        move_through(queues, board, direction);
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
