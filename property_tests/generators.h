/// RapidCheck generators of valid boards, which shrink to valid boards.
#pragma once

#include <rapidcheck.h>

#include <ostream>

#include "board/board.h"

namespace fuzz2048 {

/// Dense and sparse boards, runs of equal tiles and staircases, with N from 1 to `max_size`.
rc::Gen<Board> any_board(int max_size = 20);
/// N up to 20, but mostly up to 6, since a search costs a thousand moves.
rc::Gen<Board> board_to_search();
rc::Gen<Direction> any_direction();

// NOLINTBEGIN(readability-identifier-naming): RapidCheck looks these up by name.
void showValue(const Board& board, std::ostream& out);
void showValue(Direction direction, std::ostream& out);
// NOLINTEND(readability-identifier-naming)

}  // namespace fuzz2048
