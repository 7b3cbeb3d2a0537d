/// The generators of <fuzz2048/rapidcheck.h>, as the internal Board.
#pragma once

#include <fuzz2048/rapidcheck.h>

#include <functional>
#include <ostream>

#include "board/case.h"
#include "harness/library/rows.h"

namespace fuzz2048 {

rc::Gen<Board> boards(int min_size = 1, int max_size = 20, Tile max_tile = 1024);
/// N up to 20, but mostly up to 6, since a search costs a thousand moves.
rc::Gen<Board> board_to_search();
rc::Gen<Board> wide_boards();
rc::Gen<Board> boards_of_large_tiles();
/// Searches of six to ten moves, each of which needs its last move.
Case deep_searches();
/// Every line of up to seven cells over five values, in each direction. A board holds N lines.
void for_each_short_line(const std::function<void(const Question&)>& visit);
/// Draws a number, inside a property.
int between(int least, int most);

/// As many boards as a property gets, for asserting what occurs among them.
std::vector<Board> sampled(const rc::Gen<Board>& generator);

// NOLINTNEXTLINE(readability-identifier-naming): RapidCheck looks it up by this name.
void showValue(const Board& board, std::ostream& out);

}  // namespace fuzz2048
