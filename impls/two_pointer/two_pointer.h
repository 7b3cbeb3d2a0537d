/// Moves each line in place with a read and a write position, and searches depth first.
#pragma once

#include "board/board.h"

namespace fuzz2048::two_pointer {

void move(Board& board, Direction direction);
Tile search(const Board& board, int moves);

}  // namespace fuzz2048::two_pointer
