/// The generators of <fuzz2048/rapidcheck.h>, as the internal Board.
#pragma once

#include <fuzz2048/rapidcheck.h>

#include <ostream>

#include "board/board.h"
#include "harness/library/rows.h"

namespace fuzz2048 {

rc::Gen<Board> boards(int min_size = 1, int max_size = 20, Tile max_tile = 1024);
/// N up to 20, but mostly up to 6, since a search costs a thousand moves.
rc::Gen<Board> board_to_search();
/// Draws a number, inside a property.
int between(int least, int most);

/// As many boards as a property gets, for asserting what occurs among them.
std::vector<Board> sampled(const rc::Gen<Board>& generator);

// NOLINTNEXTLINE(readability-identifier-naming): RapidCheck looks it up by this name.
void showValue(const Board& board, std::ostream& out);

}  // namespace fuzz2048
