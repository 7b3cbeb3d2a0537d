// A property says little unless the boards that could break it occur.
#include <gtest/gtest.h>

#include <rapidcheck/gtest.h>
#include <algorithm>
#include <map>
#include <set>

#include "harness/faults/model.h"
#include "oracle/spec.h"
#include "property_tests/generators.h"

namespace fuzz2048 {
namespace {

/// RapidCheck prints the share of each tag.
RC_GTEST_PROP(Generators, AreDistributedThus, ()) {
    const Board board = *boards();
    const int merges = board.tile_count() - spec::moved(board, Direction::Left).tile_count();
    RC_TAG(board.size() <= 3   ? "N 1-3"
           : board.size() <= 6 ? "N 4-6"
                               : "N 7-20",
           board.is_full()                                   ? "full"
           : 4 * board.tile_count() <= board.shape().cells() ? "sparse"
                                                             : "partly filled",
           merges == 0 ? "no merge" : "merges");
    RC_ASSERT(board.is_valid() && board.max_tile() <= 1024U);
}

TEST(Generators, CoverEverySize) {
    std::set<int> sizes;
    for (const Board& board : sampled(boards())) sizes.insert(board.size());
    EXPECT_EQ(sizes.size(), 20U);
    EXPECT_EQ(*sizes.begin(), 1);
}

TEST(Generators, GiveFullAndSparseBoardsAndIdleMoves) {
    std::map<std::string, int> counts;
    for (const Board& board : sampled(boards())) {
        const int cells = board.size() * board.size();
        counts["full"] += board.size() > 2 && board.tile_count() == cells ? 1 : 0;
        counts["sparse"] += board.size() > 2 && board.tile_count() * 4 <= cells ? 1 : 0;
        counts["idle"] += spec::moved(board, Direction::Left) == board ? 1 : 0;
    }
    for (const auto& count : counts) EXPECT_GE(count.second, 15) << count.first;
}

TEST(Generators, GiveTheLinesOnWhichMovesGoWrong) {
    const std::vector<Board> sample = sampled(boards());
    for (const char* id : {"merge-twice", "merge-backward", "far-pair-first", "no-merge-across-gap",
                           "merge-through-tile", "one-merge-a-line"}) {
        for (Direction direction : kDirections) {
            const auto shows = [&](const Board& board) {
                return model_named(id).answer({{board, direction}}).front().board !=
                       spec::moved(board, direction);
            };
            EXPECT_GE(std::count_if(sample.begin(), sample.end(), shows), 100)
                << id << ' ' << name_of(direction);
        }
    }
}

TEST(Generators, GiveSearchesThatNeedAllFiveMoves) {
    const std::vector<Board> sample = sampled(board_to_search());
    EXPECT_GE(std::count_if(sample.begin(), sample.end(),
                            [](const Board& board) { return best_route(board, 5).size() == 5; }),
              40);
}

TEST(Generators, GiveDeadBoards) {
    const std::vector<Board> sample = sampled(boards(2, 3));
    EXPECT_GE(std::count_if(sample.begin(), sample.end(), spec::is_game_over), 10);
}

TEST(Generators, KeepTheirLimitsAsTheyShrink) {
    for (int seed = 0; seed < 50; ++seed) {
        const auto is_within = [](const Board& board) {
            EXPECT_TRUE(board.size() >= 3 && board.size() <= 5 && board.max_tile() <= 8);
            return true;
        };
        const auto first = boards(3, 5, 8)(rc::Random(seed));
        is_within(first.value());
        EXPECT_EQ(rc::shrinkable::findLocalMin(first, is_within).first, Board(3));
    }
}

TEST(Generators, ShrinkToASmallValidBoard) {
    const auto fails = [](const Board& board) {
        return model_named("merge-twice").answer({{board, Direction::Left}}).front().board !=
               spec::moved(board, Direction::Left);
    };
    int seed = 0;
    while (!fails(boards()(rc::Random(seed)).value())) ++seed;
    const Board smallest = rc::shrinkable::findLocalMin(boards()(rc::Random(seed)), fails).first;
    EXPECT_EQ(smallest.tile_count(), 3);
    EXPECT_EQ(smallest.sum(), 8U);
}

}  // namespace
}  // namespace fuzz2048
