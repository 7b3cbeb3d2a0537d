// A property says little unless the boards that could break it occur.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "faults/model.h"
#include "oracle/spec.h"
#include "property_tests/generators.h"

namespace fuzz2048 {
namespace {

std::vector<Board> sampled(const rc::Gen<Board>& generator) {
    std::vector<Board> boards;
    for (int index = 0; index < 500; ++index) {
        boards.push_back(generator(rc::Random(index), index % rc::kNominalSize).value());
    }
    return boards;
}

TEST(Generators, CoverEverySize) {
    std::set<int> sizes;
    for (const Board& board : sampled(any_board())) sizes.insert(board.size());
    EXPECT_EQ(sizes.size(), 20U);
    EXPECT_EQ(*sizes.begin(), 1);
}

TEST(Generators, GiveFullAndSparseBoardsAndIdleMoves) {
    std::map<std::string, int> counts;
    for (const Board& board : sampled(any_board())) {
        const int cells = board.size() * board.size();
        counts["full"] += board.size() > 2 && board.tile_count() == cells ? 1 : 0;
        counts["sparse"] += board.size() > 2 && board.tile_count() * 4 <= cells ? 1 : 0;
        counts["idle"] += spec::moved(board, Direction::Left) == board ? 1 : 0;
    }
    for (const auto& count : counts) EXPECT_GE(count.second, 15) << count.first;
}

TEST(Generators, GiveTheLinesOnWhichMovesGoWrong) {
    const std::vector<Board> boards = sampled(any_board());
    for (const char* id : {"merge-twice", "merge-backward", "far-pair-first", "no-merge-across-gap",
                           "merge-through-tile", "one-merge-a-line"}) {
        for (Direction direction : kDirections) {
            const auto shows = [&](const Board& board) {
                return model_named(id).answer({{board, direction}}).front().board !=
                       spec::moved(board, direction);
            };
            EXPECT_GE(std::count_if(boards.begin(), boards.end(), shows), 100)
                << id << ' ' << name_of(direction);
        }
    }
}

TEST(Generators, GiveSearchesThatNeedAllFiveMoves) {
    const std::vector<Board> boards = sampled(board_to_search());
    EXPECT_GE(std::count_if(boards.begin(), boards.end(),
                            [](const Board& board) { return best_route(board, 5).size() == 5; }),
              40);
}

TEST(Generators, ShrinkToASmallValidBoard) {
    const auto fails = [](const Board& board) {
        return model_named("merge-twice").answer({{board, Direction::Left}}).front().board !=
               spec::moved(board, Direction::Left);
    };
    int seed = 0;
    while (!fails(any_board()(rc::Random(seed)).value())) ++seed;
    const Board smallest = rc::shrinkable::findLocalMin(any_board()(rc::Random(seed)), fails).first;
    EXPECT_EQ(smallest.tile_count(), 3);
    EXPECT_EQ(smallest.sum(), 8U);
}

}  // namespace
}  // namespace fuzz2048
