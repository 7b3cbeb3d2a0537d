/// Moves by sweeping the board until it settles, and searches breadth first.
#pragma once

#include "board/board.h"

namespace fuzz2048::bubble {

void move(Board& board, Direction direction);
Tile search(const Board& board, int moves);

}  // namespace fuzz2048::bubble
