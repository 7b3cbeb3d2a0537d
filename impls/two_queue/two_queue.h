/// Moves each line through two queues, and searches by backtracking over every sequence.
#pragma once

#include "board/board.h"

namespace fuzz2048::two_queue {

void move(Board& board, Direction direction);
Tile search(const Board& board, int moves);

}  // namespace fuzz2048::two_queue
