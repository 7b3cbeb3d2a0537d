#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "harness/compare/cross_check.h"
#include "oracle/geometry.h"
#include "oracle/invariants.h"
#include "oracle/spec.h"
#include "property_tests/generators.h"

namespace fuzz2048 {
namespace {

Board moved_by(const Implementation& implementation, Board board, Direction direction) {
    RC_LOG() << implementation.name << ' ';
    implementation.move(board, direction);
    return board;
}

Mover mover_of(const Implementation& implementation) {
    return [&](const Rows& rows, Direction direction) {
        Board board = to_board(rows);
        implementation.move(board, direction);
        return to_rows(board);
    };
}

RC_GTEST_PROP(Moves, AgreeWithTheSpecification, ()) {
    const Board board = *boards();
    const Direction direction = *any_direction();
    for (const Implementation& implementation : implementations()) {
        RC_ASSERT(moved_by(implementation, board, direction) == spec::moved(board, direction));
    }
}

RC_GTEST_PROP(Moves, AgreeWithEachOtherAfterEveryMoveOfASequence, ()) {
    std::vector<Board> own(implementations().size(), *boards());
    for (Direction direction : *rc::gen::scale(0.2, rc::gen::container<Route>(any_direction()))) {
        for (std::size_t index = 0; index < own.size(); ++index) {
            own[index] = moved_by(implementations()[index], own[index], direction);
            RC_ASSERT(own[index] == own.front());
        }
    }
}

RC_GTEST_PROP(Moves, KeepEveryInvariantOfAStep, ()) {
    const Rows rows = *any_board(1, 20);
    const Direction direction = *any_direction();
    for (const Implementation& implementation : implementations()) {
        RC_LOG() << implementation.name << ' ';
        const Rows after = mover_of(implementation)(rows, direction);
        RC_ASSERT(broken_invariants(rows, direction, after) == Words{});
    }
}

RC_GTEST_PROP(Moves, KeepEveryInvariantOfAMoveFunction, ()) {
    const Rows rows = *any_board(1, 20);
    const Direction direction = *any_direction();
    for (const Implementation& implementation : implementations()) {
        RC_LOG() << implementation.name << ' ';
        RC_ASSERT(broken_invariants(mover_of(implementation), rows, direction) == Words{});
    }
}

TEST(Moves, PassTheLibrarysTest) {
    for (const Implementation& implementation : implementations()) {
        const Report report = test_move(mover_of(implementation), {.min_size = 1, .max_size = 6});
        EXPECT_TRUE(report.passed) << implementation.name << ": " << report.text;
    }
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
