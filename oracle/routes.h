/// The sequences of moves that reach a board's answer.
#pragma once

#include <vector>

#include "board/board.h"

namespace fuzz2048 {

using Route = std::vector<Direction>;

/// A shortest route to the largest tile within `moves` moves.
Route best_route(const Board& board, int moves);

/// Up to `limit` routes to that tile. Each ends as the tile is made and has no idle move.
std::vector<Route> all_best_routes(const Board& board, int moves, std::size_t limit);

/// The board before the first move and after each.
std::vector<Board> boards_along(const Board& board, const Route& route);

}  // namespace fuzz2048
