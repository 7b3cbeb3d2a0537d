/// Ways of moving one line, the right one and the wrong ones. The wall is at index 0.
#pragma once

#include <span>

#include "board/board.h"

namespace fuzz2048::line_moves {

using Line = std::span<Tile>;

/// Tiles are even, so the lowest bit of a cell is free to hold a merge mark between moves.
constexpr Tile kMark = 1;

/// What the lines of one move share.
struct Context {
    int lines = 0;
    int line = 0;
    Tile held = 0;
    Tile largest_merge = 0;  ///< kept by `by_the_rules`
};

using LineMove = void (*)(Line, Context&);

void by_the_rules(Line line, Context& context);
void merge_twice(Line line, Context& context);
void merge_twice_past_gaps(Line line, Context& context);
void merge_backward(Line line, Context& context);
void merge_backward_once(Line line, Context& context);
void merge_on_arrival(Line line, Context& context);
void repeat_until_stable(Line line, Context& context);
void far_pair_first(Line line, Context& context);
void merge_before_sliding(Line line, Context& context);
void merge_through_tile(Line line, Context& context);
void take_two_at_a_time(Line line, Context& context);
void merge_one_pair(Line line, Context& context);
void never_merge(Line line, Context& context);
void leave_gap_after_merge(Line line, Context& context);
void slide_one_step(Line line, Context& context);
void drop_held_tile(Line line, Context& context);
void keep_tail(Line line, Context& context);
void refill_reversed(Line line, Context& context);
void pack_at_far_wall(Line line, Context& context);
void skip_first_line(Line line, Context& context);
void skip_last_line(Line line, Context& context);
void leave_far_cell(Line line, Context& context);
void lose_far_cell(Line line, Context& context);
void carry_held_tile(Line line, Context& context);
void keep_marks_on_cells(Line line, Context& context);
void keep_marks_on_tiles(Line line, Context& context);

/// A tile above `kLargest` is stored as `kStored`.
template <Tile kLargest, Tile kStored>
void overflow(Line line, Context& context) {
    by_the_rules(line, context);
    for (Tile& tile : line) tile = tile > kLargest ? kStored : tile;
}

}  // namespace fuzz2048::line_moves
