#include "harness/games/set_boards.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"
#include "tool/jobs/games/fuzz_games.h"
#include "tool/jobs/replay/replay.h"
#include "tool/subjects/engine/adapter_check.h"

namespace fuzz2048 {
namespace {

Domain domain_around(const Finding& finding, const Rules& declared) {
    const Shape shape = finding.questions.empty() ? Shape() : finding.question().board.shape();
    Domain domain = shape.is_square() ? kAnyMoves : kAnyMoves.with_shape(shape);
    domain.rules = finding.subject.rules.with_conventions_of(declared);
    domain.rules.spawns |= declared.spawns;
    return domain;
}

/// A `merge` is called for each line, so it is stopped at the first that went wrong.
Breakpoint start_of_engine(const Finding& finding, bool merges) {
    if (finding.moment) {
        const std::size_t moves = finding.moment->script->moves.size();
        return moves == 0 ? Breakpoint{"fuzz2048_new_game"}
                          : Breakpoint{"fuzz2048_play", moves - 1};
    }
    if (!merges) return {"fuzz2048_move", finding.mismatch.question};
    Breakpoint stop{"fuzz2048_merge"};
    for (const Question& earlier : std::span(finding.questions).first(finding.mismatch.question))
        stop.calls_before += earlier.board.shape().lines(earlier.direction());
    const Direction direction = finding.question().direction();
    const Board right = spec::moved(finding.question().board, direction);
    if (finding.actual_board.shape() != right.shape()) return stop;
    for (int line = 0; line + 1 < right.shape().lines(direction); ++line) {
        if (line_of(right, direction, line) != line_of(finding.actual_board, direction, line))
            break;
        ++stop.calls_before;
    }
    return stop;
}

std::string requests_of(const Finding& finding) {
    std::string requests;
    if (finding.moment) {
        requests = write_start({finding.moment->shape, finding.moment->script->seed});
        for (Direction direction : finding.moment->script->moves) requests += write_play(direction);
        return requests;
    }
    for (const Question& question :
         std::span(finding.questions).first(finding.mismatch.question + 1))
        requests += write_request(question);
    return requests;
}

void count_spawns_again(Engine& engine, const Domain& domain, const Job& job, Ledger& ledger,
                        const Finding& sought) {
    constexpr std::uint64_t kFewestCases = 200;
    const RunOptions& options = job.options;
    check_adapter(engine, domain);
    Referee referee(job.profile(), domain, ledger);
    Outcome& outcome = ledger.outcome();
    const auto goes_on = [&](std::uint64_t cases) {
        outcome.runs = cases;
        return cases < kFewestCases || !referee.has_seen(sought);
    };
    const std::uint64_t runs = options.runs.value_or(UINT64_MAX);
    count_spawns(engine, domain, {options.seed, runs, options.budget().search(), goes_on}, referee);
    referee.report_steps();
    outcome.tried = {referee.report_dice()};
    referee.report_conventions();
}

}  // namespace

void TestedEngine::replay(Job& job, Replay& replay) {
    const Domain& domain = source.domain;
    Problem boards_only{};
    boards_only.name = "this engine";
    bool is_adapter_checked = false;
    for (const ReplayFile& file : replay.files) {
        if (depends_on_dice(file)) continue;
        if (domain.rules.games)
            throw Error(
                "{} holds boards to set, and an engine that is played in whole games keeps its own",
                file.path.string());
        Domain own = file.finding ? domain_around(*file.finding, domain.rules) : domain;
        if (own.rules.illegal_ends && ends_only_on_full_boards(engine, domain))
            own.rules.illegal_ends = false;
        Hunt hunt(engine, own, job.plan(Goal::Replay), job);
        replay.run_each(file, boards_only, hunt, [&](const Case& questions) {
            if (!std::exchange(is_adapter_checked, true))
                check_adapter(engine, own.with_shape(questions.front().board.shape()));
        });
    }
    const auto search = [&](const Domain& stored, const GameHunt& hunt, Ledger& ledger) {
        if (stored.rules.games) return hunt_in_games(*this, stored, job, ledger, hunt);
        count_spawns_again(engine, stored, job, ledger, hunt.sought.front());
    };
    hunt_again(replay.files, engine, job, search);
}

std::string TestedEngine::debug(const Finding& finding, const RunOptions& options) {
    return start_debugger(source, build, requests_of(finding),
                          start_of_engine(finding, only_merges(finding)), options);
}

}  // namespace fuzz2048
