#include "harness/hunt/describe.h"

#include "board/helpers/error.h"
#include "board/text.h"
#include "harness/diagnose/broken_rule.h"
#include "oracle/routes.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

/// Cells times sequences of moves. Above this the specification takes seconds for one search.
constexpr std::uint64_t kMostWorkOfFullSearch = std::uint64_t{1} << 24;

/// The specification repeats the search if that is quick. Otherwise it plays the best route, which
/// proves a smaller answer wrong, but not a larger one.
Tile answer_by_specification(const Question& question) {
    const Board& board = question.board;
    const bool is_light = board.cells().size() << 2 * question.moves() <= kMostWorkOfFullSearch;
    return is_light ? spec::search(board, question.moves())
                    : boards_along(board, best_route(board, question.moves())).back().max_tile();
}

Remark listed(DirectionSet directions) {
    return directions.none() ? Remark("word.none") : list_of_words(names_of(directions));
}

Remark wrong_status(Kind kind, const Answer& given, const Rules& rules) {
    if (kind == Kind::WrongGameOver)
        return Remark(*given.game_over ? "cause.says-over" : "cause.says-not-over");
    if (kind == Kind::WrongWon)
        return Remark(*given.won ? "cause.says-won" : "cause.says-not-won", rules.winning_tile());
    return Remark("cause.legal", listed(*given.legal), listed(spec::legal_moves(given.board)));
}

Remark misreport(Kind kind, const Question& question, const Answer& right, const Answer& given,
                 const Rules& rules) {
    if (kind == Kind::WrongScore) return Remark("cause.score", *given.score, *right.score);
    if (kind == Kind::WrongMoved)
        return Remark(*given.moved ? "cause.says-moved" : "cause.says-not-moved");
    if (kind != Kind::WrongSpawn) return wrong_status(kind, given, rules);
    const std::optional<int> spawned = spawns_on(right.board, given.board);
    if (!spawned) return Remark("cause.spawns-other");
    if (spawned == 0) return Remark("cause.no-spawn");
    return Remark(right.board == question.board ? "cause.spawns-idle" : "cause.spawns", *spawned);
}

/// A search's number, or boards: in the problem's format, if there is a problem.
std::string write_answers(const std::vector<Answer>& answers, bool searches,
                          const Problem* problem) {
    if (searches) return std::to_string(static_cast<std::int64_t>(answers.front().largest));
    if (problem != nullptr) return problem->write_output(answers);
    std::string text;
    for (const Answer& answer : answers) text += write_rows(answer.board);
    return text;
}

/// Where it is not clear which tile spawned, only what holds in every case is said.
void add_broken_rule(Finding& finding) {
    const Question& question = finding.question();
    Board moved = finding.actual_board;
    bool may_hold_spawn = finding.subject.rules.spawns;
    if (const auto cell = may_hold_spawn ? new_tile_in(question, moved) : std::nullopt) {
        moved.cells()[*cell] = 0;
        may_hold_spawn = false;
    }
    finding.mismatch.invariants = broken_by(question, moved, may_hold_spawn);
    finding.rule = may_hold_spawn ? broken_rule(finding.mismatch.invariants)
                                  : broken_rule(Step{question.board, question.direction(), moved});
}

}  // namespace

Finding describe(const Observation& failure, const Profile& subject) {
    const Problem* problem = subject.problem.empty() ? nullptr : &problem_named(subject.problem);
    const Question& question = failure.question();
    const Reply& reply = failure.reply;
    Finding finding{subject, failure.questions, failure.mismatch()};

    std::vector<Answer> right = right_answers(failure.questions);
    if (finding.kind() == Kind::WrongAnswer) right = {{answer_by_specification(question)}};
    if (finding.kind() == Kind::WrongAnswer && right == reply.answers) {
        throw Error("fast and the specification disagree, which is a fault in fuzz2048, on\n{}",
                    write_case(failure.questions));
    }
    finding.text.input =
        (problem != nullptr ? problem->write_input : write_case)(failure.questions);
    finding.text.expected = write_answers(right, question.is_search(), problem);
    if (is_breakdown(finding.kind())) {
        finding.text.actual = reply.breakdown->output;
        finding.cause = {reply.breakdown->cause, reply.breakdown->trace};
        return finding;
    }
    const Answer& given = reply.answers.at(finding.mismatch.question);
    finding.text.actual = write_answers(reply.answers, question.is_search(), problem);
    finding.actual_board = given.board;
    if (finding.kind() == Kind::WrongBoard && given.board.shape() == question.board.shape())
        add_broken_rule(finding);
    if (is_wrong_report(finding.kind()))
        finding.cause = {misreport(finding.kind(), question, right.at(finding.mismatch.question),
                                   given, subject.rules)};
    return finding;
}

Finding describe_step(const Observation& steps, const Profile& subject) {
    const Reply last{{steps.reply.answers.back()}, steps.reply.breakdown};
    Mismatch alone = steps.mismatch();
    alone.question = 0;
    Finding finding = describe({{steps.question()}, last, {alone}}, subject);
    finding.questions = steps.questions;
    finding.mismatch.question = steps.mismatch().question;
    finding.text.input = write_case(steps.questions);
    return finding;
}

Finding describe_start(Shape shape, const Reply& reply, const Mismatch& mismatch,
                       const Profile& subject) {
    Finding finding{subject, {}, mismatch, {write_board(Board(shape))}};
    if (reply.breakdown) {
        finding.text.actual = reply.breakdown->output;
        finding.cause = {reply.breakdown->cause, reply.breakdown->trace};
        return finding;
    }
    const Answer& given = reply.answers.front();
    const std::optional<int> tiles = spawns_on(Board(shape), given.board);
    finding.text.actual = write_rows(given.board);
    finding.actual_board = given.board;
    finding.pictures = {{Remark("caption.start"), given.board}};
    if (mismatch.kind != Kind::WrongStart) {
        finding.cause = {wrong_status(mismatch.kind, given, subject.rules)};
    } else if (tiles) {
        finding.cause = {Remark("cause.start-tiles", *tiles, subject.rules.start_tiles)};
    } else {
        finding.cause = {Remark("cause.start-other")};
    }
    return finding;
}

}  // namespace fuzz2048
