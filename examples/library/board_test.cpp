#include "board.h"

#include <fuzz2048/rapidcheck.h>
#include <fuzz2048/testing.h>
#include <gtest/gtest.h>

namespace {

fuzz2048::Rows my_move(const fuzz2048::Rows& rows, fuzz2048::Direction way) {
    return slide(rows, static_cast<int>(way));
}

TEST(Board, Moves) {
    const fuzz2048::Report report = fuzz2048::test_move(my_move);
    EXPECT_TRUE(report.passed) << report.text;
}

TEST(Board, Searches) {
    const fuzz2048::Report report = fuzz2048::test_search(best_tile);
    EXPECT_TRUE(report.passed) << report.text;
}

TEST(Board, KeepsEveryInvariantOfAStep) {
    EXPECT_TRUE(rc::check([] {
        const fuzz2048::Rows rows = *fuzz2048::any_board(2, 8);
        const fuzz2048::Direction way = *fuzz2048::any_direction();
        RC_ASSERT(fuzz2048::broken_invariants(rows, way, my_move(rows, way)) ==
                  std::vector<std::string>{});
    }));
}

// Proof that it can fail.
TEST(Board, ASearchThatStopsEarlyIsCaught) {
    const fuzz2048::Report report = fuzz2048::test_search(
        [](const fuzz2048::Rows& rows, int moves) { return best_tile(rows, moves - 1); });
    EXPECT_EQ(report.fault, "one-move-short") << report.text;
}

}  // namespace
