// Diagnosis where the subject shows the whole board after each move.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "board/text.h"
#include "harness/diagnose/diagnose.h"
#include "harness/generate/generate.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

constexpr int kFewestMoves = 24;
constexpr int kFewestWrongMoves = 6;

bool has_mistake_like(const std::vector<Mismatch>& mistakes, Kind kind) {
    return std::any_of(mistakes.begin(), mistakes.end(), [&](const Mismatch& one) {
        return one.kind == kind || (is_about_tiles(one.kind) && is_about_tiles(kind));
    });
}

/// Whether the subject's wrong answer is the model's. Where a spawn falls is left to chance.
bool same_mistake(const Model& model, const Question& question, const Answer& predicted,
                  const Answer& actual, Kind kind, const Rules& rules) {
    if (kind == Kind::WrongScore) return predicted.score == actual.score;
    if (kind == Kind::WrongMoved) return predicted.moved == actual.moved;
    if (kind == Kind::WrongGameOver) return predicted.game_over == actual.game_over;
    if (model.fault->stage == Stage::Report) return spawns_on(question.board, actual.board) == 1;
    return spawns_on(predicted.board, actual.board).value_or(2) <= (rules.spawns ? 1 : 0);
}

/// A spawn can fill the board, so "game over" is predicted from the board that the subject gave.
Answer prediction_for(const Model& model, const Question& question, Answer predicted,
                      const Answer& actual, Kind kind) {
    if (kind == Kind::WrongGameOver && model.variant->misreport != nullptr) {
        predicted = spec::play(question.board, question.direction());
        predicted.board = actual.board;
        predicted.game_over = spec::is_game_over(actual.board);
        model.variant->misreport(question, predicted);
    }
    return predicted;
}

enum class Fit : std::uint8_t { Inconclusive, BothRight, BothWrong, Refuted };

Fit fit_of(const Model& model, const Question& question, const Answer& modelled,
           const Answer& actual, Kind kind, const Rules& rules) {
    const auto mistakes = judge_move(question, actual, rules);
    if (has_wrong_tiles(mistakes) && !is_about_tiles(kind)) return Fit::Inconclusive;
    const Answer predicted = prediction_for(model, question, modelled, actual, kind);
    Rules of_model = rules;
    of_model.spawns &= kind == Kind::WrongGameOver;
    const bool is_wrong = has_mistake_like(mistakes, kind);
    const bool should_be_wrong = has_mistake_like(judge_move(question, predicted, of_model), kind);
    if (!should_be_wrong) return is_wrong ? Fit::Refuted : Fit::BothRight;
    if (!same_mistake(model, question, predicted, actual, kind, rules)) return Fit::Refuted;
    return is_wrong ? Fit::BothWrong : Fit::Inconclusive;
}

struct Tally {
    bool refuted = false;
    Suspects evidence;
};

std::array<Tally, 4> tally_by_direction(const Model& model, std::span<const Observation> history,
                                        Kind kind, const Domain& domain) {
    const Rules& rules = domain.rules;
    std::array<Tally, 4> tallies;
    for (const Observation& seen : history) {
        const std::vector<Answer> predicted = model.answer(seen.questions);
        for (std::size_t at = 0; at < seen.reply.answers.size(); ++at) {
            const Question& question = seen.questions[at];
            Tally& tally = tallies.at(static_cast<std::size_t>(question.direction()));
            // An engine cannot show a tile above its limit, so any wrong board will do there.
            const bool is_beyond_engine =
                domain.caps_results && predicted[at].board.max_tile() > domain.max_tile &&
                has_wrong_tiles(judge_move(question, seen.reply.answers[at], rules));
            if (tally.refuted || is_beyond_engine) continue;
            const Fit fit =
                fit_of(model, question, predicted[at], seen.reply.answers[at], kind, rules);
            tally.refuted = fit == Fit::Refuted;
            if (fit != Fit::Inconclusive)
                tally.evidence.count(question.board, fit == Fit::BothWrong);
        }
    }
    return tallies;
}

/// Narrows the model to the directions in which it predicted wrong moves. The result names no
/// directions unless the moves have decided all four.
Suspects suspects_from(Model model, const std::array<Tally, 4>& tallies) {
    Suspects suspects;
    bool all_decided = true;
    for (std::size_t way = 0; way < tallies.size(); ++way) {
        const Tally& tally = tallies.at(way);
        model.directions[way] = !tally.refuted && tally.evidence.wrong_boards > 0;
        all_decided &= tally.refuted || tally.evidence.wrong_boards > 1;
        if (!model.directions[way]) continue;
        suspects.boards += tally.evidence.boards;
        suspects.wrong_boards += tally.evidence.wrong_boards;
    }
    suspects.models = {model};
    if (all_decided) suspects.directions = model.directions;
    return suspects;
}

std::vector<Model> models_that_explain(const Observation& failure, const Rules& rules) {
    std::vector<Model> models = move_models();
    std::erase_if(models, [&](const Model& model) {
        return !explains(model, failure, failure.mismatch(), rules);
    });
    return models;
}

void gather_evidence(Examiner& examiner, const Observation& failure, std::uint64_t seed,
                     const Deadline& deadline) {
    constexpr std::array<std::string_view, 3> kMix{"runs", "small", "uniform"};
    const Domain small = narrowed(examiner.domain(), 2, 6);
    const std::size_t short_cases = examiner.subject().is_quick() ? 800 : 200;
    const std::size_t count = small.max_questions <= 4 ? short_cases : 48;
    const auto series = [&](std::size_t index) {
        if (index % 3 != 2) return generate(kMix, small, seed + 2, index / 3 * 2 + index % 3);
        Random random(seed + 1, index);
        Case relatives;
        do {
            append(relatives, varied(failure.questions, examiner.domain(), random));
        } while (std::cmp_less_equal(relatives.size() + failure.questions.size(),
                                     std::min(small.max_questions, 16)));
        return relatives;
    };
    examiner.find(
        series, 0, count, [](const Observation&) { return false; }, deadline);
}

}  // namespace

bool explains(const Model& model, const Observation& seen, const Mismatch& mismatch,
              const Rules& rules) {
    if (is_breakdown(mismatch.kind)) return false;
    if (mismatch.kind == Kind::WrongAnswer)
        return model.answer(seen.questions) == seen.reply.answers;
    const std::size_t at = mismatch.question;
    if (at >= seen.reply.answers.size() || !model.affects(seen.questions[at].direction())) {
        return false;
    }
    return fit_of(model, seen.questions[at], model.answer(seen.questions)[at],
                  seen.reply.answers[at], mismatch.kind, rules) == Fit::BothWrong;
}

Remark evidence_of_overflow(const Examiner& examiner) {
    std::map<Tile, Suspects> by_largest_tile;
    for (const Observation& seen : examiner.history()) {
        for (std::size_t at = 0; at < seen.reply.answers.size(); ++at) {
            const Question& question = seen.questions[at];
            const auto mistake =
                judge_move(question, seen.reply.answers[at], examiner.domain().rules);
            by_largest_tile[spec::moved(question.board, question.direction()).max_tile()].count(
                question.board, has_wrong_tiles(mistake));
        }
    }
    Tile limit = 0;
    int below = 0;
    int above = 0;
    int wrong = 0;
    for (const auto& [tile, moves] : by_largest_tile) {
        wrong += moves.wrong_boards;
        if (wrong == 0) {
            below += moves.boards;
            limit = tile;
        } else {
            above += moves.boards;
        }
    }
    // The ends of signed and unsigned cells of 8, 16 and 32 bits; 32768 also ends four-bit
    // exponents.
    const int bits = static_cast<int>(std::bit_width(limit));
    const bool ends_a_type =
        bits == 7 || bits == 8 || bits == 15 || bits == 16 || bits == 31 || bits == 32;
    if (!ends_a_type || below < 100 || wrong < 20 || wrong < above) return {};
    return Remark("evidence.overflow", wrong, limit, below);
}

Suspects suspects_of_move(Examiner& examiner, const Observation& failure, std::uint64_t seed,
                          const Deadline& deadline) {
    const Rules& rules = examiner.domain().rules;
    if (failure.mismatch().kind == Kind::WrongBoard || !models_that_explain(failure, rules).empty())
        gather_evidence(examiner, failure, seed, deadline);
    return suspects_among(examiner.history(), failure, examiner.domain());
}

Suspects suspects_among(std::span<const Observation> history, const Observation& failure,
                        const Domain& domain) {
    Suspects suspects;
    for (const Model& model : models_that_explain(failure, domain.rules)) {
        Suspects own = suspects_from(
            model, tally_by_direction(model, history, failure.mismatch().kind, domain));
        if (!own.models.front().affects(failure.question().direction()) ||
            own.boards < kFewestMoves || own.wrong_boards < kFewestWrongMoves)
            continue;
        if (suspects.models.empty()) {
            suspects = std::move(own);
        } else {
            suspects.models.push_back(own.models.front());
            if (suspects.directions != own.directions) suspects.directions = {};
        }
    }
    return suspects;
}

}  // namespace fuzz2048
