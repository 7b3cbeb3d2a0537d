#include <fuzz2048/testing.h>

#include <climits>

#include "harness/generate/generate.h"
#include "harness/generate/suite.h"
#include "harness/hunt/hunt.h"
#include "harness/library/function_subject.h"
#include "harness/library/rows.h"
#include "harness/report/text_report.h"

namespace fuzz2048 {
namespace {

constexpr std::array<std::string_view, 4> kMoveFamilies{"small", "runs", "uniform", "edge"};

/// The suite, then fresh boards. No clock limits it, so it repeats, and survives a debugger.
void hunt_in(Subject& subject, const Domain& domain, std::uint64_t seed, int runs, Ledger& ledger) {
    const std::vector<Case> suite = suite_for(domain);
    const std::span<const std::string_view> names =
        domain.searches() ? std::span(problems().front().families) : kMoveFamilies;
    const auto series = [&](std::size_t index) {
        return index < suite.size() ? suite[index] : generate(names, domain, seed, index);
    };
    const Profile profile{.origin = domain.searches() ? Origin::BuiltIn : Origin::Engine};
    Hunt hunt(subject, domain, {.subject = profile, .goal = Goal::FirstWrongResult, .seed = seed},
              ledger);
    for (std::optional<std::size_t> next = 0; next;) next = hunt.search(series, *next, runs, {});
    hunt.finish();

    Outcome& outcome = ledger.outcome();
    outcome.subject = "your function";
    outcome.seed = seed;
    outcome.runs += hunt.examiner().runs();
    outcome.tried = {Remark("tried.library", domain.min_size, domain.max_size, domain.max_tile)};
}

Report report_of(const Outcome& outcome) {
    Report report{outcome.findings.empty(), text_report(outcome, {}), {}, {}};
    if (report.passed) return report;
    report.fault = outcome.findings.front().diagnosis.fault;
    report.board = to_rows(outcome.findings.front().question().board);
    return report;
}

}  // namespace

Report test_move(const Mover& move, const MoveOptions& options) {
    require_limits(options.min_size, options.max_size, options.max_tile);
    require_within("runs", options.runs, 1, INT_MAX);
    const Domain domain{.min_size = options.min_size,
                        .max_size = options.max_size,
                        .max_tile = options.max_tile,
                        .caps_results = true,
                        .rules = {.spawns = options.spawns}};
    Ledger ledger;
    hunt_in(*subject_for(move), domain, options.seed, options.runs, ledger);
    return report_of(ledger.outcome());
}

Report test_search(const Searcher& search, const SearchOptions& options) {
    require_limits(options.min_size, options.max_size, options.max_tile);
    require_within("runs", options.runs, 1, INT_MAX);
    require_within("moves", options.moves, 1, kMaxMoves);
    Ledger ledger;
    for (int moves = options.moves; moves > 0 && ledger.outcome().findings.empty(); --moves) {
        hunt_in(*subject_for(search, moves),
                {options.min_size, options.max_size, options.max_tile, moves}, options.seed,
                options.runs, ledger);
    }
    return report_of(ledger.outcome());
}

}  // namespace fuzz2048
