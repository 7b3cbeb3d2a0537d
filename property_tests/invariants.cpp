// An invariant that always held would pass every other property, so these give each a wrong result.
#include "oracle/invariants.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "harness/faults/model.h"
#include "oracle/fast.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"
#include "property_tests/generators.h"

namespace fuzz2048 {
namespace {

template <typename Evidence>
bool breaks(const Evidence& evidence, const std::string& name) {
    const Words broken = broken_invariants(evidence);
    return std::count(broken.begin(), broken.end(), name) == 1;
}

Board with_one_cell_changed(Board board) {
    Tile& cell = board.cells()[between(0, static_cast<int>(board.cells().size()) - 1)];
    cell = *rc::gen::distinctFrom(rc::gen::element<Tile>(0, 2, 2 * cell, 4096), cell);
    return board;
}

bool has_a_gap(const Board& board, Direction direction) {
    for (int line = 0; line < board.size(); ++line) {
        const std::vector<Tile> tiles = line_of(board, direction, line);
        if (!std::is_partitioned(tiles.begin(), tiles.end(), [](Tile tile) { return tile != 0; }))
            return true;
    }
    return false;
}

RC_GTEST_PROP(Invariants, AcceptOnlyTheRightResultOfAnyFaultModel, ()) {
    const Case questions{{*boards(1, 8), *any_direction()}};
    const Question& question = questions.front();
    for (const Model& model : move_models()) {
        const Board after = model.answer(questions).front().board;
        RC_ASSERT(broken_invariants(Step{question.board, question.direction(), after}).empty() ==
                  (after == spec::moved(question.board, question.direction())));
    }
}

RC_GTEST_PROP(Invariants, NameWhatOneChangedCellBreaks, ()) {
    const Board before = *boards(1, 4);
    const Direction direction = *any_direction();
    const Board after = with_one_cell_changed(spec::moved(before, direction));
    const Step step{before, direction, after};
    RC_ASSERT(breaks(step, "sum-conserved"));
    RC_ASSERT(breaks(step, "merge-once"));
    RC_ASSERT(breaks(step, "packed-against-the-wall") == has_a_gap(after, direction));
    RC_ASSERT(breaks(step, "max-never-decreases") == (after.max_tile() < before.max_tile()));
    RC_ASSERT(breaks(step, "max-at-most-doubles") == (after.max_tile() > 2 * before.max_tile()));
}

RC_GTEST_PROP(Invariants, TellAFarPairFromAPairLeftOver, ()) {
    const Direction direction = *any_direction();
    const int line = between(0, 2);
    const Tile tile = Tile{1} << between(1, 10);
    Board before(3);
    set_line(before, direction, line, std::array{tile, tile, tile});
    Board after(3);
    set_line(after, direction, line, std::array{tile, 2 * tile});
    RC_ASSERT(broken_invariants(Step{before, direction, after}) == Words{"wall-pair-first"});
    RC_ASSERT(broken_invariants(Step{before, direction, before}) == Words{"nothing-left-to-merge"});
}

RC_GTEST_PROP(Invariants, NameEachWrongPartOfAReport, ()) {
    const Board board = *boards(1, 3);
    const Direction direction = *any_direction();
    const auto broken_by = [&](auto spoil) {
        Answer answer = spec::play(board, direction);
        spoil(answer);
        return broken_invariants(ReportedStep{board, direction, answer});
    };
    const int error = *rc::gen::element(-2, 2);
    RC_ASSERT(broken_by([&](Answer& one) { *one.score += error; }) == Words{"score-is-the-rise"});
    RC_ASSERT(broken_by([](Answer& one) { one.moved = !*one.moved; }) ==
              Words{"moved-when-possible"});
    RC_ASSERT(broken_by([](Answer& one) { one.game_over = !*one.game_over; }) ==
              Words{"over-when-stuck"});
}

RC_GTEST_PROP(Invariants, NoticeAMoveThatIsWrongOnOneRelatedBoard, ()) {
    const Board board = *boards(2, 4);
    const Direction direction = *any_direction();
    const auto is_noticed = [&](const Board& spoilt, Direction way, const std::string& name) {
        const auto move = [&](const Board& given, Direction asked) {
            Board after = spec::moved(given, asked);
            if (given == spoilt && asked == way) std::ranges::fill(after.cells(), 4096);
            return after;
        };
        return (spoilt == board && way == direction) ||
               breaks(MoveTrial{move, board, direction}, name);
    };
    const Symmetry turn = kSymmetries.at(between(1, 7));
    RC_ASSERT(is_noticed(turn(board), turn(direction), "move-survives-symmetry"));
    const int line = between(0, board.size() - 1);
    Board alone(board.size());
    set_line(alone, direction, line, line_of(board, direction, line));
    RC_ASSERT(is_noticed(alone, direction, "lines-independent"));
}

RC_GTEST_PROP(Invariants, NoticeASearchThatIsWrongOnOneRelatedQuestion, ()) {
    const Board board = *boards(2, 4);
    const int moves = between(1, 3);
    const auto is_noticed = [&](const Board& spoilt, int depth, const std::string& name) {
        const Tile wrong =
            name == "deeper-never-less" ? kMaxTile : *rc::gen::element<Tile>(1, kMaxTile);
        const auto search = [&](const Board& given, int asked) {
            return given == spoilt && asked == depth ? wrong : fast::search(given, asked);
        };
        return breaks(SearchTrial{search, board, moves}, name);
    };
    RC_ASSERT(is_noticed(board, moves - 1, "deeper-never-less"));
    RC_ASSERT(is_noticed(board, moves, "best-of-next-moves"));
    const Board turned = kSymmetries.at(between(1, 7))(board);
    RC_ASSERT(turned == board || is_noticed(turned, moves, "answer-survives-symmetry"));
    Board doubled = board;
    for (Tile& tile : doubled.cells()) tile *= 2;
    RC_ASSERT(is_noticed(doubled, moves, "doubling-doubles"));

    const Tile wrong = *rc::gen::element<Tile>(1, kMaxTile);
    RC_ASSERT(breaks(SearchTrial{[&](const Board&, int) { return wrong; }, board, 0},
                     "best-of-next-moves"));
}

}  // namespace
}  // namespace fuzz2048
