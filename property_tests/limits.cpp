// The generators reach the stated limits, N = 64 and tiles of 2^40, and `fast` reaches sixteen
// moves.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "oracle/fast.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"
#include "property_tests/generators.h"

namespace fuzz2048 {
namespace {

TEST(Limits, WideBoardsMergeInTheFarthestCell) {
    const auto merges_there = [](const Board& board) {
        const auto landings = spec::trace(board, Direction::Left);
        return std::any_of(landings.begin(), landings.end(), [&](const spec::Landing& landing) {
            return landing.second_source.value_or(0) % board.size() == kMaxSize - 1;
        });
    };
    const std::vector<Board> sample = sampled(wide_boards());
    EXPECT_GE(std::count_if(sample.begin(), sample.end(), merges_there), 50);
}

TEST(Limits, LargeTilesMergeAtEveryValue) {
    std::set<Tile> made;
    for (const Board& board : sampled(boards_of_large_tiles())) {
        for (const spec::Landing& landing : spec::trace(board, Direction::Left)) {
            if (landing.second_source) made.insert(landing.tile);
        }
    }
    EXPECT_EQ(made.size(), 40U);
    EXPECT_EQ(*made.rbegin(), 2 * kMaxTile);
}

TEST(Limits, ThereAreSearchesThatNeedSixToTenMoves) {
    EXPECT_EQ(deep_searches().size(), 10U + 8 + 6 + 4 + 2);
}

/// Each move makes one merge in 2 2 4 8 ..., so its answer is known at any depth.
RC_GTEST_PROP(Limits, FastClimbsAStaircaseOfUpToSixteenMoves, ()) {
    const int steps = between(1, kMaxMoves);
    std::vector<Tile> staircase{2};
    for (int step = 0; step < steps; ++step) staircase.push_back(Tile{2} << step);
    Board board(steps + 1);
    set_line(board, *any_direction(), between(0, steps), staircase);
    RC_ASSERT(fast::search(board, steps) == 2 * board.max_tile());
    RC_ASSERT(fast::search(board, steps - 1) == board.max_tile());
}

}  // namespace
}  // namespace fuzz2048
