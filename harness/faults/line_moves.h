/// Ways of moving one line, the right one and the wrong ones. The wall is at index 0.
#pragma once

#include <span>

#include "board/board.h"

namespace fuzz2048::line_moves {

using Line = std::span<Tile>;

/// Tiles are even, so the lowest bit of a cell is free to hold a "merged" flag between moves.
constexpr Tile kMergedFlag = 1;

/// What the lines of one move share.
struct Context {
    int lines = 0;
    int line = 0;
    Tile held = 0;
    Tile largest_merge = 0;  ///< kept by `by_the_rules`
};

using LineMove = void (*)(Line, Context&);

void by_the_rules(Line line, Context& context);

/// These two never clear the flags that a move sets. The other wrong moves are in line_moves.cpp.
void keep_flags_on_cells(Line line, Context& context);
void keep_flags_on_tiles(Line line, Context& context);

}  // namespace fuzz2048::line_moves
