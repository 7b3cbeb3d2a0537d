#include "harness/diagnose/diagnose.h"

#include <algorithm>

#include "harness/diagnose/clues.h"

namespace fuzz2048 {
namespace {

/// A faulty move that loses the answer shows along the best route; anything else along its own.
Play telling_play(const Model& model, const Question& question) {
    const Board& board = question.board;
    const bool loses =
        model.search(board, question.moves()) < fast::search(board, question.moves());
    Route route = best_route(board, question.moves());
    if (!loses || model.boards_along(board, route) == boards_along(board, route)) {
        route = model.route(board, question.moves());
    }
    return {route, model.boards_along(board, route)};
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
        if (other.fault != model.fault &&
            std::count(others.begin(), others.end(), other.fault->id) == 0)
            others.emplace_back(other.fault->id);
    }
    // A drawing of one suspect, or of one direction, would be a guess.
    const bool is_sure = others.empty() && suspects.directions == model.directions;
    if (question.is_search() && is_sure) diagnosis.play = telling_play(model, question);
    return diagnosis;
}

void Suspects::count(const Board& board, bool wrong) {
    ++boards;
    wrong_boards += wrong ? 1 : 0;
    if (std::find(sizes.begin(), sizes.end(), board.size()) == sizes.end())
        sizes.push_back(board.size());
}

bool explains(const Model& model, const Observation& seen, const Mismatch& mismatch,
              const Rules& rules) {
    if (is_breakdown(mismatch.kind)) return false;
    return mismatch.kind == Kind::WrongAnswer ? model.answer(seen.questions) == seen.reply.answers
                                              : explains_move(model, seen, mismatch, rules);
}

Diagnosis diagnose(Examiner& examiner, const Observation& failure, const Suspects& suspects,
                   std::uint64_t seed, const Deadline& deadline) {
    const Kind kind = failure.mismatch().kind;
    if (kind == Kind::WrongAnswer) {
        if (Remark clue = clue_of_no_progress(examiner); !clue.empty())
            return {.clue = std::move(clue)};
    }
    if (!suspects.models.empty()) return named_after(suspects, failure.question());
    if (kind == Kind::WrongAnswer)
        return {.clue = clue_from_routes(examiner, failure, seed, deadline)};
    const Remark overflow = kind == Kind::WrongBoard ? evidence_of_overflow(examiner) : Remark();
    if (overflow.empty()) return {};
    return {
        .fault = "tile-overflow", .directions = names_of(~DirectionSet()), .evidence = overflow};
}

}  // namespace fuzz2048
