#include <set>

#include "harness/compare/cross_check.h"
#include "oracle/fast.h"
#include "oracle/geometry.h"
#include "oracle/invariants.h"
#include "oracle/spec.h"
#include "tests/support.h"
#include "tool/read/boards/reader.h"

namespace fuzz2048 {
namespace {

Board top_row(const std::vector<Tile>& row) {
    Board board(static_cast<int>(row.size()));
    set_line(board, Direction::Left, 0, row);
    return board;
}

TEST(Rules, EveryImplementationMovesTheLinesOfTheRules) {
    const std::vector<std::array<std::vector<Tile>, 2>> lines{
        {{{2, 2, 2, 0}, {4, 2, 0, 0}}}, {{{2, 2, 2, 2}, {4, 4, 0, 0}}},
        {{{2, 2, 4, 0}, {4, 4, 0, 0}}}, {{{4, 2, 2, 0}, {4, 4, 0, 0}}},
        {{{2, 0, 0, 2}, {4, 0, 0, 0}}}, {{{2, 4, 2, 0}, {2, 4, 2, 0}}}};
    for (const Implementation& implementation : implementations()) {
        for (const auto& line : lines) {
            for (const Symmetry& turn : kSymmetries) {
                Board board = turn(top_row(line[0]));
                implementation.move(board, turn(Direction::Left));
                EXPECT_EQ(board, turn(top_row(line[1]))) << implementation.name;
            }
        }
    }
}

TEST(Rules, ScoreMovedAndGameOver) {
    const Answer merged = spec::play(top_row({2, 2, 4, 4}), Direction::Left);
    EXPECT_EQ(merged.score, 12);
    EXPECT_EQ(merged.moved, true);
    EXPECT_EQ(spec::play({{2, 4}, {4, 2}}, Direction::Up),
              (Answer{0, {{2, 4}, {4, 2}}, 0, false, true}));
    EXPECT_FALSE(spec::is_game_over({{2, 4}, {2, 8}}));
    EXPECT_FALSE(spec::is_game_over({{2, 4}, {4, 0}}));
}

TEST(Rules, NothingOverflowsAtTheLimits) {
    Board board(kMaxSize);
    std::fill(board.cells().begin(), board.cells().end(), kMaxTile);
    EXPECT_EQ(fast::search(board, kMaxMoves), kMaxTile << 12);
    for (const Implementation& implementation : implementations()) {
        EXPECT_EQ(implementation.search(board, 2), kMaxTile * 4);
    }
}

TEST(Invariants, EachRejectsSomethingWrong) {
    std::set<std::string> rejecting;
    const auto expect = [&](const std::vector<std::string>& broken, const std::string& name) {
        EXPECT_THAT(broken, Contains(name));
        rejecting.insert(name);
    };
    const auto step = [](const std::vector<Tile>& before, const std::vector<Tile>& after) {
        return broken_invariants(Step{top_row(before), Direction::Left, top_row(after)});
    };
    expect(step({2, 4, 0, 0}, {2, 0, 0, 0}), "max-never-decreases");
    expect(step({2, 2, 2, 2}, {8, 0, 0, 0}), "max-at-most-doubles");
    expect(step({2, 2, 4, 0}, {8, 0, 0, 0}), "merge-once");
    expect(step({2, 4, 2, 0}, {4, 4, 0, 0}), "merge-once");
    expect(step({2, 2, 2, 0}, {2, 4, 0, 0}), "wall-pair-first");
    expect(step({2, 0, 2, 0}, {2, 2, 0, 0}), "nothing-left-to-merge");
    expect(step({0, 0, 2, 4}, {2, 4, 2, 4}), "sum-conserved");
    expect(step({2, 2, 4, 0}, {4, 0, 4, 0}), "packed-against-the-wall");
    EXPECT_THAT(step({2, 2, 4, 0}, {4, 4, 0, 0}), IsEmpty());

    const auto reported = [](const Answer& answer) {
        return broken_invariants(ReportedStep{{{2, 2}, {4, 8}}, Direction::Left, answer});
    };
    expect(reported({0, {{4, 0}, {4, 8}}, 2, true, false}), "score-is-the-rise");
    expect(reported({0, {{4, 0}, {4, 8}}, 4, false, false}), "moved-when-possible");
    expect(reported({0, {{4, 0}, {4, 8}}, 4, true, true}), "over-when-stuck");

    Case asked;
    const auto laws = [&](const char* plant, const Question& question) {
        return broken_laws(*subject_for(model_named(plant)), question, asked);
    };
    expect(laws("tile-carried-over", {top_row({2, 0, 0}), Direction::Left}), "lines-independent");
    expect(laws("merge-twice:up", {top_row({2, 2, 4}), Direction::Left}), "move-survives-symmetry");
    expect(laws("direction-missing", {{{2, 4, 0}, {4, 0, 0}, {2, 0, 0}}, Search{5}}),
           "answer-survives-symmetry");
    expect(laws("dead-end-ignored", {Board{{2}}, Search{1}}), "deeper-never-less");
    expect(laws("tile-overflow", {top_row({16384, 16384}), Search{1}}), "doubling-doubles");
    const auto stays = [](const Board& board, int) { return board.max_tile(); };
    expect(broken_invariants(SearchTrial{stays, top_row({2, 2}), 1}), "best-of-next-moves");
    EXPECT_THAT(rejecting, testing::UnorderedElementsAreArray(invariant_names()));
}

TEST(Corpus, EveryBoardHasItsAnswerAndMovesRightly) {
    const Subjects subjects = built_in_subjects("");
    const std::vector<Path> files = files_in(in_source("corpus"));
    ASSERT_GE(files.size(), 4U);
    for (const Path& file : files) {
        for (const BoardEntry& entry : read_boards(read_file(file), file.string())) {
            SCOPED_TRACE(fmt::format("{}:{}", file.string(), entry.line));
            if (file.stem().native().starts_with("deep")) {
                EXPECT_EQ(fast::search(entry.board, 10), entry.stated_answer);
                continue;
            }
            for (const Implementation& one : implementations()) {
                // A saved move states the board that it gives instead.
                if (entry.direction && !entry.stated_answer) continue;
                EXPECT_EQ(one.search(entry.board, 5), entry.stated_answer) << one.name;
            }
            for (Direction direction : kDirections) {
                EXPECT_TRUE(cross_check(subjects, {{entry.board, direction}}).empty());
            }
        }
    }
}

}  // namespace
}  // namespace fuzz2048
