// Each stated limit, one at a time: N = 64, tiles of 2^40, and ten or sixteen moves.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "harness/compare/cross_check.h"
#include "harness/generate/generate.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"
#include "property_tests/generators.h"

namespace fuzz2048 {
namespace {

rc::Gen<Board> wide_boards() {
    return rc::gen::weightedOneOf<Board>(
        {{4, boards(21, kMaxSize)}, {1, boards(kMaxSize, kMaxSize)}});
}

rc::Gen<Board> boards_of_large_tiles() {
    return boards(2, 5, kMaxTile);
}

Words names_in(const FailedRuns& failures) {
    Words names;
    for (const auto& failure : failures) names.push_back(failure.first->name());
    return names;
}

/// The invariants of whole functions cost many runs, so only some cases get them.
void require_agreement(const Question& question, int laws_every) {
    static const Subjects subjects = built_in_subjects("");
    RC_ASSERT(names_in(cross_check(subjects, {question})) == Words{});
    if (between(1, laws_every) == 1)
        RC_ASSERT(names_in(cross_check_laws(subjects, question)) == Words{});
}

RC_GTEST_PROP(Limits, MovesOnWideBoards, ()) {
    require_agreement({*wide_boards(), *any_direction()}, 25);
}

RC_GTEST_PROP(Limits, SearchesOnWideBoards, ()) {
    require_agreement({*wide_boards(), Search{between(1, 10) == 10 ? 2 : 1}}, 50);
}

RC_GTEST_PROP(Limits, MovesOfLargeTiles, ()) {
    require_agreement({*boards_of_large_tiles(), *any_direction()}, 1);
}

RC_GTEST_PROP(Limits, SearchesOfLargeTiles, ()) {
    require_agreement({*boards_of_large_tiles(), Search{between(0, 5)}}, 5);
}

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

/// A plain search of ten moves takes most of a second, so none is spent on a board that needs
/// fewer.
TEST(Limits, SearchesThatNeedSixToTenMoves) {
    for (int moves = 6; moves <= 10; ++moves) {
        const Domain domain{.min_size = 3, .max_size = 4, .moves = moves};
        Random random(moves);
        int deep = 0;
        for (int tries = 0; tries < 1000 && deep < 2 * (11 - moves); ++tries) {
            const Board board = generate(family_named("tight"), domain, random).front().board;
            if (fast::search(board, moves) == fast::search(board, moves - 1)) continue;
            ++deep;
            EXPECT_EQ(names_in(cross_check(built_in_subjects(""), {{board, Search{moves}}})),
                      Words{})
                << moves << " moves on" << rc::toString(board);
        }
        EXPECT_EQ(deep, 2 * (11 - moves)) << moves << " moves";
    }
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
