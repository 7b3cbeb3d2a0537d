#include "harness/compare/cross_check.h"

#include "board/helpers/error.h"
#include "board/text.h"
#include "oracle/invariants.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

/// Fills in the specification's answer, and holds a move to the invariants.
void specify(const Question& question, Answer& right) {
    if (question.is_search()) {
        right = {spec::search(question.board, question.moves())};
        return;
    }
    right.largest = 0;
    spec::play(question.board, question.direction(), right);
    auto broken = broken_invariants(Step{question.board, question.direction(), right.board});
    if (broken.empty())
        broken = broken_invariants(ReportedStep{question.board, question.direction(), right});
    if (broken.empty()) return;
    throw Error("the specification breaks {} on\n{}", joined(broken, ", "), write_case({question}));
}

/// Spares the full comparison where a subject gives just the board or the number, rightly.
bool plainly_right(const std::vector<Answer>& answers, const std::vector<Answer>& right) {
    return std::equal(answers.begin(), answers.end(), right.begin(), right.end(),
                      [](const Answer& given, const Answer& wanted) {
                          return given.largest == wanted.largest && given.board == wanted.board &&
                                 !given.score && !given.moved && !given.game_over;
                      });
}

std::optional<Case> wrong_move_after(Subject& subject, Case& played, const Board& board,
                                     int moves) {
    for (Direction direction : kDirections) {
        played.push_back({board, direction});
        if (!judge_move(played.back(), subject.ask(played).answers.back()).empty()) return played;
        const Board after = spec::moved(board, direction);
        if (moves > 1 && after != board) {
            if (auto found = wrong_move_after(subject, played, after, moves - 1)) return found;
        }
        played.pop_back();
    }
    return std::nullopt;
}

}  // namespace

FailedRuns cross_check(const Subjects& subjects, const Case& questions) {
    thread_local std::vector<Answer> right;
    thread_local Reply reply;
    right.resize(questions.size());
    for (std::size_t at = 0; at < questions.size(); ++at) specify(questions[at], right[at]);
    FailedRuns found;
    for (const auto& subject : subjects) {
        // The specification has just made this very search.
        if (const Question& first = questions.front();
            first.is_search() &&
            (subject->name() == "spec" || first.moves() > subject->max_moves()))
            continue;
        subject->ask_into(reply, questions);
        if (plainly_right(reply.answers, right)) continue;
        const auto mismatches = compare(questions, reply, {}, spec::search);
        if (!mismatches.empty())
            found.emplace_back(subject.get(), Observation{questions, reply, mismatches});
    }
    return found;
}

std::vector<std::string> broken_laws(Subject& subject, const Question& question, Case& asked) {
    Case one(1);
    Reply reply;
    const auto ask = [&](Question related) -> const Answer& {
        one.front() = std::move(related);
        subject.ask_into(reply, one);
        asked.push_back(std::move(one.front()));
        return reply.answers.at(0);
    };
    if (!question.is_search()) {
        const auto move = [&](const Board& board, Direction way) {
            return ask({board, way}).board;
        };
        return broken_invariants(MoveTrial{move, question.board, question.direction()});
    }
    // Each invariant starts from this one.
    const Tile answer = ask(question).largest;
    const auto search = [&](const Board& board, int moves) {
        const Question related{board, Search{moves}};
        return related == question ? answer : ask(related).largest;
    };
    return broken_invariants(SearchTrial{search, question.board, question.moves()});
}

FailedRuns cross_check_laws(const Subjects& subjects, const Question& question) {
    for (const auto& subject : subjects) {
        Case asked;
        const std::vector<std::string> broken = broken_laws(*subject, question, asked);
        if (broken.empty()) continue;
        for (const Question& related : asked) {
            auto found = cross_check(subjects, {related});
            if (!found.empty()) return found;
        }
        throw Error("the specification breaks {} on\n{}", joined(broken, ", "),
                    write_case({question}));
    }
    return {};
}

std::optional<Case> wrong_move_within(Subject& subject, const Question& question) {
    Case played;
    return wrong_move_after(subject, played, question.board, std::min(question.moves(), 5));
}

}  // namespace fuzz2048
