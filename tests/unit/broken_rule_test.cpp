#include "harness/diagnose/broken_rule.h"

#include "harness/report/phrases.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"
#include "tests/support.h"

namespace fuzz2048 {
namespace {

Board with_top_row(const std::vector<Tile>& tiles) {
    Board board(4);
    set_line(board, Direction::Left, 0, tiles);
    return board;
}

std::string deed_of(const Board& before, const Board& after) {
    return say(mistake_in(broken_rule(Step{before, Direction::Left, after})));
}

std::string mistake_in_row(const std::vector<Tile>& before, const std::vector<Tile>& after) {
    return deed_of(with_top_row(before), with_top_row(after));
}

TEST(BrokenRule, SaysWhatTheTwoBoardsProve) {
    EXPECT_EQ(mistake_in_row({2, 4, 0, 0}, {4, 0, 0, 0}), "makes a tile of 2 vanish");
    EXPECT_EQ(mistake_in_row({0, 4, 0, 0}, {4, 4, 0, 0}), "leaves one tile of 4 too many");
    EXPECT_EQ(mistake_in_row({0, 0, 0, 8}, {0, 8, 0, 0}), "stops a tile of 8 short of the wall");
    EXPECT_EQ(mistake_in_row({2, 2, 4, 0}, {8, 0, 0, 0}), "merges 2 2 4 into one 8");
    EXPECT_EQ(mistake_in_row({2, 4, 2, 0}, {4, 4, 0, 0}), "merges two tiles of 2 across a 4");
    EXPECT_EQ(mistake_in_row({2, 4, 0, 0}, {6, 0, 0, 0}), "leaves a 6, which is no tile");
    EXPECT_EQ(deed_of({{0, 2}, {0, 0}}, {{0, 0}, {2, 0}}), "takes a tile out of its row or column");
}

TEST(BrokenRule, OtherwiseSaysWhatHoldsWheneverTheInvariantIsBroken) {
    EXPECT_EQ(mistake_in_row({2, 2, 2, 0}, {2, 4, 0, 0}), "merges the wrong pair");
    EXPECT_EQ(mistake_in_row({2, 0, 2, 0}, {2, 2, 0, 0}), "leaves two equal tiles unmerged");
    EXPECT_EQ(mistake_in_row({2, 2, 0, 0}, {16, 0, 0, 0}), "more than doubles the largest tile");
    EXPECT_EQ(mistake_in_row({2, 4, 0, 0}, {4, 2, 0, 0}),
              "changes the order of its tiles, from 2 4 to 4 2");
    // These add up to one tile, but no order of merges makes it.
    EXPECT_THAT(mistake_in_row({2, 4, 2, 0}, {8, 0, 0, 0}), HasSubstr("turns 2 4 2 into 8"));
}

TEST(BrokenRule, EveryWrongRowGetsASentenceInBothLanguages) {
    const auto row_number = [](int number) {
        std::vector<Tile> tiles(4);
        for (int cell = 0; cell < 3; ++cell, number /= 5)
            tiles[cell] = (Tile{1} << number % 5) & ~Tile{1};
        return with_top_row(tiles);
    };
    for (int pair = 0; pair < 125 * 125; ++pair) {
        const Board before = row_number(pair / 125);
        const Board after = row_number(pair % 125);
        if (after == spec::moved(before, Direction::Left)) continue;
        const Remark rule = broken_rule(Step{before, Direction::Left, after});
        for (Locale locale : {Locale::English, Locale::Korean})
            ASSERT_THAT(say(rule, locale),
                        Not(testing::ContainsRegex("deed\\.|rule\\.|new tile accounts")));
    }
}

}  // namespace
}  // namespace fuzz2048
