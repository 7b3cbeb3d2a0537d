#include "harness/compare/compare.h"

#include <algorithm>
#include <utility>

#include "oracle/geometry.h"
#include "oracle/invariants.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

/// Whether `actual` is `right` with one more tile, which is not simply left over from `before`.
bool spawns_other_tile(const Board& before, const Board& right, Board actual) {
    for (std::size_t at = 0; actual.shape() == right.shape() && at < right.cells().size(); ++at) {
        if (actual.cells()[at] == right.cells()[at]) continue;
        const Tile extra = std::exchange(actual.cells()[at], 0);
        return extra != before.cells()[at] && actual == right;
    }
    return false;
}

std::optional<Mismatch> judge_board(const Question& question, const Answer& right,
                                    const Board& actual, const Rules& rules) {
    const std::optional<int> spawned = actual == right.board ? 0 : spawns_on(right.board, actual);
    if (spawned == (rules.spawns && *right.moved ? 1 : 0)) return std::nullopt;
    if (spawned == 0 && rules.may_end_on(right.board)) return std::nullopt;
    if (rules.spawns && (spawned || spawns_other_tile(question.board, right.board, actual)))
        return Mismatch{Kind::WrongSpawn};
    return Mismatch{Kind::WrongBoard, 0,
                    rules.spawns ? Words() : broken_by(question, actual, false)};
}

/// Whether some spawn leaves no move on `board`.
bool may_end_after_spawn(Board board) {
    if (board.tile_count() + 1 != board.shape().cells()) return false;
    Tile& free = *std::find(board.cells().begin(), board.cells().end(), 0);
    for (Tile tile : {2, 4}) {
        free = tile;
        if (spec::is_game_over(board)) return true;
    }
    return false;
}

/// A win must be told when its tile is first made. Engines differ in what they say after that.
bool misjudges_win(const Board& before, const Answer& answer, Tile win) {
    if (!answer.won) return false;
    const bool has_tile = answer.board.max_tile() >= win;
    return *answer.won ? !has_tile : has_tile && before.max_tile() < win;
}

/// "Game over" is not judged where a convention says that the game `may_end`. After a wrong "game
/// over" the win and the legal moves are not judged, since they may only follow from it.
void judge_status(const Board& before, const Answer& answer, bool may_end, const Rules& rules,
                  std::vector<Mismatch>& mismatches) {
    if (answer.game_over && !may_end && answer.game_over != spec::is_game_over(answer.board)) {
        mismatches.push_back({Kind::WrongGameOver});
        if (*answer.game_over) return;
    }
    if (misjudges_win(before, answer, rules.winning_tile())) mismatches.push_back({Kind::WrongWon});
    if (!answer.legal || answer.legal == spec::legal_moves(answer.board)) return;
    const bool has_ended = answer.game_over == true || answer.legal->none();
    if (!may_end || !has_ended) mismatches.push_back({Kind::WrongLegal});
}

}  // namespace

std::optional<int> spawns_on(const Board& board, const Board& actual) {
    if (board.shape() != actual.shape()) return std::nullopt;
    int spawned = 0;
    for (std::size_t at = 0; at < board.cells().size(); ++at) {
        const Tile tile = actual.cells()[at];
        if (tile == board.cells()[at]) continue;
        if (board.cells()[at] != 0 || (tile != 2 && tile != 4)) return std::nullopt;
        ++spawned;
    }
    return spawned;
}

std::optional<int> new_tile_in(const Question& question, const Board& after) {
    const Direction direction = question.direction();
    const Board right = spec::moved(question.board, direction);
    if (after.shape() != right.shape() || right == question.board) return std::nullopt;
    std::vector<int> candidates;
    for (int line = 0; line < right.shape().lines(direction); ++line) {
        const LineCells cells(right.shape(), direction, line);
        Tile surplus = 0;
        for (int at = 0; at < cells.length; ++at)
            surplus += after.cells()[cells.cell(at)] - right.cells()[cells.cell(at)];
        for (int at = 0; at < cells.length && (surplus == 2 || surplus == 4); ++at) {
            const int cell = cells.cell(at);
            if (right.cells()[cell] == 0 && after.cells()[cell] == surplus)
                candidates.push_back(cell);
        }
    }
    return candidates.size() == 1 ? std::optional(candidates.front()) : std::nullopt;
}

Words broken_by(const Question& question, Board after, bool spawns) {
    if (after.shape() != question.board.shape()) return {};
    const Step step{question.board, question.direction(), after};
    const Tile surplus = after.sum() - question.board.sum();
    const bool shows_spawn = surplus == 2 || surplus == 4;
    std::optional<Words> common;
    const auto keep_those_broken_now = [&] {
        const Words broken = broken_invariants(step);
        if (!common) common = broken;
        std::erase_if(*common, [&](const std::string& name) { return !contains(broken, name); });
    };
    for (Tile& cell : after.cells()) {
        const bool may_be_spawn = shows_spawn ? cell == surplus : cell == 2 || cell == 4;
        if (!spawns || !may_be_spawn) continue;
        const Tile tile = std::exchange(cell, 0);
        keep_those_broken_now();
        cell = tile;
    }
    if (!common || !shows_spawn) keep_those_broken_now();
    return *common;
}

std::vector<Mismatch> judge_move(const Question& question, const Answer& answer,
                                 const Rules& rules) {
    const Board& before = question.board;
    if (rules.may_end_on(before) && answer.board == before) return {};
    thread_local Answer right;
    spec::play(before, question.direction(), right);
    // A game that has played on after its win must still say when it is lost.
    const bool hides_loss = rules.games && rules.may_end_on(before) && answer.game_over == false;
    // No game makes a move on a dead board, so any status will do after one.
    const bool may_end = (rules.may_end_on(right.board) && !hides_loss) ||
                         (!*right.moved && (rules.illegal_ends || *right.game_over));
    if (rules.games && answer.board.size() == 0) {
        if (may_end || answer.game_over != true ||
            (*right.moved && may_end_after_spawn(right.board)))
            return {};
        return {{Kind::WrongGameOver}};
    }
    std::vector<Mismatch> mismatches;
    const std::optional<Mismatch> of_board = judge_board(question, right, answer.board, rules);
    if (of_board) mismatches.push_back(*of_board);
    if (of_board && of_board->kind == Kind::WrongBoard) return mismatches;
    if (answer.score && answer.score != right.score) mismatches.push_back({Kind::WrongScore});
    if (answer.moved && answer.moved != right.moved && !of_board)
        mismatches.push_back({Kind::WrongMoved});
    // The status of an empty board is not judged, since no game has one.
    if (*right.moved || before.max_tile() > 0)
        judge_status(before, answer, may_end, rules, mismatches);
    return mismatches;
}

std::vector<Mismatch> judge_start(const Answer& answer, const Rules& rules) {
    const Board empty(answer.board.shape());
    std::vector<Mismatch> mismatches;
    if (spawns_on(empty, answer.board) != rules.start_tiles) return {{Kind::WrongStart}};
    judge_status(empty, answer, false, rules, mismatches);
    return mismatches;
}

std::vector<Mismatch> compare(const Case& questions, const Reply& reply, const Domain& domain,
                              SearchFunction oracle) {
    assert(reply.breakdown || reply.answers.size() == questions.size());
    std::vector<Mismatch> mismatches;
    for (std::size_t index = 0; index < reply.answers.size(); ++index) {
        const Question& question = questions[index];
        if (question.is_search()) {
            if (reply.answers[index].largest != oracle(question.board, question.moves())) {
                mismatches.push_back({Kind::WrongAnswer, index});
            }
            continue;
        }
        for (Mismatch& mismatch : judge_move(question, reply.answers[index], domain.rules)) {
            mismatch.question = index;
            mismatches.push_back(std::move(mismatch));
        }
    }
    if (reply.breakdown) {
        mismatches.push_back(
            {reply.breakdown->kind, std::min(reply.answers.size(), questions.size() - 1)});
    }
    return mismatches;
}

}  // namespace fuzz2048
