/// Between the public Rows and the internal Board. What a caller may get wrong throws
/// std::invalid_argument.
#pragma once

#include <fuzz2048/testing.h>

#include "board/board.h"

namespace fuzz2048 {

Rows to_rows(const Board& board);
bool is_square(const Rows& rows, std::size_t size);
/// The rows must be a square, and may hold any numbers.
Board to_board(const Rows& rows);

void require_limits(int min_size, int max_size, Tile max_tile);
void require_within(std::string_view name, int value, int least, int most);

}  // namespace fuzz2048
