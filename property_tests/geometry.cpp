// The invariants of symmetry would also hold if a symmetry did nothing, or were there twice.
#include "oracle/geometry.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "oracle/spec.h"
#include "property_tests/generators.h"

namespace fuzz2048 {
namespace {

Board any_rectangle() {
    return reshaped(*boards(6, 6), {between(1, 6), between(1, 6)});
}

TEST(Geometry, TheEightSymmetriesDiffer) {
    const Board board{{2, 4}, {8, 16}};
    std::vector<Board> images;
    for (const Symmetry& turn : kSymmetries) {
        EXPECT_EQ(std::count(images.begin(), images.end(), turn(board)), 0);
        images.push_back(turn(board));
    }
    EXPECT_EQ(images.front(), board);
}

RC_GTEST_PROP(Geometry, TurningARectangleTurnsItsMoves, ()) {
    const Board board = any_rectangle();
    const Direction direction = *any_direction();
    for (const Symmetry& turn : kSymmetries) {
        RC_ASSERT(turn(board).sum() == board.sum());
        RC_ASSERT(spec::moved(turn(board), turn(direction)) == turn(spec::moved(board, direction)));
    }
}

RC_GTEST_PROP(Geometry, ReshapingKeepsTheTopLeftAndAddsEmptyCells, ()) {
    const Board board = *boards(1, 6);
    const Shape shape{between(1, 6), between(1, 6)};
    const Board other = reshaped(board, shape);
    for (int row = 0; row < shape.rows; ++row) {
        for (int column = 0; column < shape.columns; ++column) {
            const bool is_kept = std::max(row, column) < board.size();
            RC_ASSERT(other.at(row, column) == (is_kept ? board.at(row, column) : 0));
        }
    }
}

}  // namespace
}  // namespace fuzz2048
