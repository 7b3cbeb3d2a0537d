#include "harness/diagnose/diagnose.h"

#include <algorithm>

namespace fuzz2048 {
namespace {

/// The model plays the best route if its wrong move there loses the answer, and else its own route.
Play play_that_shows_fault(const Model& model, const Question& question) {
    const Board& board = question.board;
    const bool loses =
        model.search(board, question.moves()) < fast::search(board, question.moves());
    Route route = best_route(board, question.moves());
    if (!loses || model.boards_along(board, route) == boards_along(board, route)) {
        route = model.route(board, question.moves());
    }
    return {route, model.boards_along(board, route)};
}

/// A stub, a move that never merges and a search that drops its moved board all print the largest
/// tile of the input, or of one move. Such answers fit too many faults to name one.
bool always_answers_after(const Examiner& examiner, int moves) {
    const std::vector<Observation>& history = examiner.history();
    return std::all_of(history.begin(), history.end(), [&](const Observation& seen) {
        return !seen.reply.breakdown && seen.reply.answers.front().largest ==
                                            fast::search(seen.questions.front().board, moves);
    });
}

}  // namespace

Diagnosis named_after(const Suspects& suspects, const Question& question) {
    const Model& model = suspects.models.front();
    Diagnosis diagnosis{
        .fault = std::string(model.fault->id),
        .directions = names_of(suspects.directions),
        .evidence = Remark("evidence.model", suspects.boards, suspects.wrong_boards),
        .sizes = suspects.sizes,
        .model = model};
    Words& others = diagnosis.alternatives;
    for (const Model& other : suspects.models) {
        if (other.fault != model.fault && !contains(others, other.fault->id))
            others.emplace_back(other.fault->id);
    }
    // A drawing of one suspect, or of one direction, would be a guess.
    const bool is_sure = others.empty() && suspects.directions == model.directions;
    if (question.is_search() && is_sure) diagnosis.play = play_that_shows_fault(model, question);
    return diagnosis;
}

void Suspects::count(const Board& board, bool wrong) {
    ++boards;
    wrong_boards += wrong ? 1 : 0;
    if (!contains(sizes, board.size())) sizes.push_back(board.size());
}

Diagnosis diagnose(const Examiner& examiner, const Observation& failure, const Suspects& suspects) {
    const Kind kind = failure.mismatch().kind;
    if (kind == Kind::WrongAnswer &&
        (always_answers_after(examiner, 0) || always_answers_after(examiner, 1)))
        return {};
    if (!suspects.models.empty()) return named_after(suspects, failure.question());
    const Remark overflow = kind == Kind::WrongBoard ? evidence_of_overflow(examiner) : Remark();
    if (overflow.empty()) return {};
    return {
        .fault = "tile-overflow", .directions = names_of(~DirectionSet()), .evidence = overflow};
}

}  // namespace fuzz2048
