// The catalogue's faults in a move.
#include "harness/faults/fault.h"

namespace fuzz2048 {

std::vector<Fault> move_faults() {
    using namespace line_moves;
    constexpr Tile kTop16 = Tile{1} << 15;
    constexpr Tile kTop32 = Tile{1} << 31;
    // A move that loses tiles makes it matter whether the search reads every board or the last.
    const SearchStyle last_board{.reads = SearchStyle::Reads::LastBoard};
    return {
        {"merge-twice", Stage::Move, {{2, 2, 4, 0}}, {{merge_twice}, {merge_twice_past_gaps}}},
        {"merge-backward", Stage::Move, {{4, 2, 2, 0}}, {{merge_backward}, {merge_backward_once}}},
        {"merge-until-stable",
         Stage::Move,
         {{4, 2, 2, 8}},
         {{merge_on_arrival}, {repeat_until_stable}}},
        {"far-pair-first", Stage::Move, {{2, 2, 2, 0}}, {{far_pair_first}}},
        {"no-merge-across-gap", Stage::Move, {{2, 0, 2, 0}}, {{merge_before_sliding}}},
        {"merge-through-tile", Stage::Move, {{2, 4, 2, 0}}, {{merge_through_tile}}},
        {"pair-skipped", Stage::Move, {{2, 4, 4, 0}}, {{take_two_at_a_time}}},
        {"one-merge-a-line", Stage::Move, {{2, 2, 2, 2}}, {{merge_one_pair}}},
        {"never-merges", Stage::Move, {{2, 2, 0, 0}}, {{never_merge}}},
        {"gap-after-merge", Stage::Move, {{2, 2, 4, 0}}, {{leave_gap_after_merge}}},
        {"one-step-slide", Stage::Move, {{0, 0, 0, 2}}, {{slide_one_step}}},
        {"last-tile-dropped",
         Stage::Move,
         {{2, 4, 0, 0}},
         {{drop_held_tile}, {drop_held_tile, last_board}}},
        {"stale-tail", Stage::Move, {{0, 0, 2, 4}}, {{keep_tail}}},
        {"line-reversed", Stage::Move, {{2, 4, 0, 0}}, {{refill_reversed}}},
        {"wrong-wall", Stage::Move, {{0, 2, 4, 0}}, {{pack_at_far_wall}}},
        {"edge-line-skipped", Stage::Move, {{0, 2, 0, 0}}, {{skip_first_line}, {skip_last_line}}},
        {"edge-cell-skipped",
         Stage::Move,
         {{0, 0, 0, 2}},
         {{leave_far_cell}, {lose_far_cell}, {lose_far_cell, last_board}}},
        {"tile-carried-over",
         Stage::Move,
         {{2, 0, 0, 0}},
         {{carry_held_tile}, {carry_held_tile, last_board}}},
        {"flags-never-cleared",
         Stage::Move,
         {{2, 2, 4, 0}},
         {{keep_marks_on_cells}, {keep_marks_on_tiles}}},
        {"tile-overflow",
         Stage::Move,
         {{kTop16, kTop16, 0, 0}},
         {{overflow<kTop16, 0>}, {overflow<kTop16, kTop16>}, {overflow<kTop32, 0>}}},
    };
}

}  // namespace fuzz2048
