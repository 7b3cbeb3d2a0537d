#include <fuzz2048/properties.h>
#include <fuzz2048/testing.h>

#include <thread>

#include "harness/faults/model.h"
#include "harness/library/rows.h"
#include "oracle/fast.h"
#include "oracle/spec.h"
#include "tests/support.h"

namespace fuzz2048 {
namespace {

Rows right_move(const Rows& rows, Direction direction) {
    return to_rows(spec::moved(to_board(rows), direction));
}

Tile right_search(const Rows& rows, int moves) {
    return fast::search(to_board(rows), moves);
}

Mover moves_as(std::string_view fault) {
    return [model = model_named(fault)](const Rows& rows, Direction direction) {
        return to_rows(model.answer({{to_board(rows), direction}}).front().board);
    };
}

Searcher searches_as(std::string_view fault) {
    return [model = model_named(fault)](const Rows& rows, int moves) {
        return model.search(to_board(rows), moves);
    };
}

TEST(Library, APassSaysWhatWasTriedAndStaysOnTheCallersThread) {
    const auto caller = std::this_thread::get_id();
    const Report report = test_move([&](const Rows& rows, Direction direction) {
        return std::this_thread::get_id() == caller ? right_move(rows, direction) : Rows{};
    });
    EXPECT_TRUE(report.passed) << report.text;
    EXPECT_THAT(report.text, HasSubstr("N from 4 to 4, and tiles up to 32768"));
    EXPECT_EQ(report.fault, "");
    EXPECT_THAT(report.board, IsEmpty());
}

TEST(Library, NamesAndShrinksAFaultOfAMove) {
    for (const char* fault : {"merge-twice", "far-pair-first", "no-merge-across-gap"}) {
        const Report report = test_move(moves_as(fault));
        EXPECT_FALSE(report.passed);
        EXPECT_EQ(report.fault, fault);
        EXPECT_LE(to_board(report.board).tile_count(), 3);
        EXPECT_THAT(report.text, HasSubstr("smallest board"));
    }
}

TEST(Library, NamesAFaultOfASearch) {
    for (const char* fault : {"merge-twice", "one-move-short", "direction-missing"}) {
        const Report report = test_search(searches_as(fault));
        EXPECT_FALSE(report.passed);
        EXPECT_EQ(report.fault, fault) << report.text;
    }
}

TEST(Library, CatchesASearchThatIgnoresItsNumberOfMoves) {
    const Report report = test_search([](const Rows& rows, int) { return right_search(rows, 5); });
    EXPECT_THAT(report.text, StartsWith("FAIL  search(rows, 4) gives"));
}

TEST(Library, ASeedRepeatsItsBoardsAndAnotherDoesNot) {
    const auto boards_of = [](std::uint64_t seed) {
        std::vector<Rows> asked;
        const auto move = [&](const Rows& rows, Direction direction) {
            return right_move(asked.emplace_back(rows), direction);
        };
        test_move(move, {.seed = seed, .runs = 200});
        return asked;
    };
    EXPECT_EQ(boards_of(7), boards_of(7));
    EXPECT_NE(boards_of(7), boards_of(8));
}

TEST(Library, AnExceptionIsAFindingAndIsShrunk) {
    const Report report = test_move([](const Rows& rows, Direction direction) {
        if (rows[1][2] >= 8) throw std::out_of_range("no such cell");
        return right_move(rows, direction);
    });
    EXPECT_THAT(report.text, HasSubstr("runtime error: std::out_of_range: no such cell"));
    EXPECT_EQ(to_board(report.board).sum(), 8U);
    EXPECT_THAT(test_search([](const Rows&, int) -> Tile { throw 7; }).text,
                HasSubstr("runtime error: int"));
}

TEST(Library, ABoardOfAnotherShapeIsAFinding) {
    const Report report = test_move([](Rows rows, Direction) {
        rows.back().pop_back();
        return rows;
    });
    EXPECT_THAT(report.text, HasSubstr("gives no board of 16 whole numbers"));
}

TEST(Library, AFunctionThatFailsOnlyOnceDoesNotPass) {
    int calls = 0;
    EXPECT_FALSE(test_move([&](const Rows& rows, Direction direction) {
                     return ++calls == 100 ? Rows{} : right_move(rows, direction);
                 }).passed);
}

TEST(Library, TakesSpawnsOnlyWhenTold) {
    const auto spawning = [](const Rows& rows, Direction direction) {
        Board after = to_board(right_move(rows, direction));
        if (after != to_board(rows)) *std::find(after.cells().begin(), after.cells().end(), 0) = 2;
        return to_rows(after);
    };
    EXPECT_TRUE(test_move(spawning, {.spawns = true}).passed);
    EXPECT_FALSE(test_move(spawning).passed);
    EXPECT_FALSE(test_move(right_move, {.spawns = true}).passed);
}

TEST(Library, KeepsToTheNarrowestLimits) {
    for (int size : {1, 2, 9}) {
        const auto checked = [&](const Rows& rows) {
            const Board board = to_board(rows);
            return board.size() == size && board.max_tile() <= 4 ? rows : Rows{};
        };
        const auto move = [&](const Rows& rows, Direction way) {
            return right_move(checked(rows), way);
        };
        const auto search = [&](const Rows& rows, int moves) {
            return right_search(checked(rows), moves);
        };
        EXPECT_TRUE(test_move(move, {1, 200, size, size, 4}).passed);
        EXPECT_TRUE(test_search(search, {1, 20, size, size, 4}).passed);
    }
}

TEST(Library, RefusesWhatIsOutOfRange) {
    for (const MoveOptions& options : std::vector<MoveOptions>{
             {.runs = 0}, {.min_size = 0}, {.max_size = 3}, {.max_size = 65}, {.max_tile = 100}})
        EXPECT_THROW(test_move(right_move, options), std::invalid_argument);
    EXPECT_THROW(test_search(right_search, {.moves = 17}), std::invalid_argument);
    EXPECT_THROW(broken_invariants(Rows{{2, 2}}, Direction::Up, {{2, 2}}), std::invalid_argument);
    EXPECT_THROW(broken_invariants(Rows{{2}}, Direction::Up, {}), std::invalid_argument);
}

TEST(Library, NamesBrokenInvariants) {
    const Rows rows{{2, 2, 4}, {0, 0, 0}, {0, 0, 0}};
    EXPECT_THAT(
        broken_invariants(rows, Direction::Left, moves_as("merge-twice")(rows, Direction::Left)),
        ElementsAre("merge-once"));
    EXPECT_THAT(broken_invariants(moves_as("merge-twice:up"), rows, Direction::Left),
                ElementsAre("move-survives-symmetry"));
    const auto stays = [](const Rows& start, int) { return right_search(start, 0); };
    EXPECT_THAT(broken_invariants(stays, {{2, 2}, {0, 0}}, 1), ElementsAre("best-of-next-moves"));
}

}  // namespace
}  // namespace fuzz2048
