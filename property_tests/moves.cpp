// The specification's moves.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "harness/compare/cross_check.h"
#include "oracle/geometry.h"
#include "oracle/invariants.h"
#include "oracle/spec.h"
#include "property_tests/generators.h"

namespace fuzz2048 {
namespace {

TEST(Moves, KeepTheInvariantsOnEveryLineOfUpToSevenCellsOverFiveValues) {
    std::set<std::vector<Tile>> lines;
    for_each_short_line([&](const Question& question) {
        // This throws if the specification breaks an invariant.
        cross_check({}, {question});
        for (int at = 0; at < question.board.size() && question.direction() == Direction::Up; ++at)
            lines.insert(line_of(question.board, Direction::Up, at));
    });
    EXPECT_EQ(lines.size(), 6U + 36 + 216 + 1296 + 7776 + 46656 + 279936);
}

/// Small boards, since only they are often dead. The specification takes rectangles too.
RC_GTEST_PROP(Moves, ScoreMovedAndGameOverKeepTheirInvariants, ()) {
    const Board square = *rc::gen::oneOf(boards(1, 3), boards());
    const Board board = reshaped(square, {between(1, square.size()), square.size()});
    const DirectionSet legal = spec::legal_moves(board);
    for (Direction direction : kDirections) {
        const Answer answer = spec::play(board, direction);
        RC_ASSERT(broken_invariants(Step{board, direction, answer.board}) == Words{});
        RC_ASSERT(broken_invariants(ReportedStep{board, direction, answer}) == Words{});
        RC_ASSERT(legal[static_cast<std::size_t>(direction)] == *answer.moved);
    }
}

RC_GTEST_PROP(Moves, TraceUsesEachSourceTileOnce, ()) {
    Board board = *boards();
    for (const spec::Landing& landing : spec::trace(Board(board), *any_direction())) {
        Tile sources = std::exchange(board.cells()[landing.source], 0);
        if (landing.second_source) {
            sources += std::exchange(board.cells()[*landing.second_source], 0);
        }
        RC_ASSERT(sources == landing.tile);
    }
    RC_ASSERT(board.tile_count() == 0);
}

}  // namespace
}  // namespace fuzz2048
