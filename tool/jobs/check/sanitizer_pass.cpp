#include "tool/jobs/check/sanitizer_pass.h"

#include <algorithm>

#include "harness/generate/suite.h"

namespace fuzz2048 {
namespace {

constexpr std::size_t kMostCasesSanitized = 32;
constexpr double kSecondsBesideAFailure = 0.2;
constexpr double kMostSecondsSanitized = 1.5;

/// A run at a limit would only take longer here.
std::vector<Case> failing_cases(const std::vector<Finding>& findings) {
    std::vector<Case> cases;
    for (const Finding& finding : findings) {
        if (is_limit(finding.kind())) return {};
        cases.push_back(finding.questions);
    }
    return cases;
}

/// The heaviest leads, since an array that is too small is the usual fault.
std::vector<Case> start_of(std::vector<Case> opening, const Domain& domain) {
    const Case heaviest = heaviest_case(domain);
    std::stable_partition(opening.begin(), opening.end(),
                          [&](const Case& one) { return one == heaviest; });
    opening.resize(std::min(opening.size(), kMostCasesSanitized));
    return opening;
}

}  // namespace

void run_under_sanitizers(const Candidate& candidate, const Judging& judging,
                          const std::vector<Case>& opening, Plan plan, Ledger& ledger) {
    Outcome& outcome = ledger.outcome();
    if (!candidate.sanitizer_trouble().empty())
        outcome.notes.emplace_back("note.no-sanitizers", candidate.sanitizer_trouble());
    const std::unique_ptr<Subject> twin = candidate.sanitized_twin();
    if (!twin) return;

    const Domain& domain = judging.problem->domain;
    const bool has_failed = !outcome.findings.empty();
    if (const Deadline& end = plan.budget.end(); end.ever_comes()) {
        plan.budget = Budget(has_failed ? kSecondsBesideAFailure
                                        : std::clamp(end.seconds_left() / 3, kSecondsBesideAFailure,
                                                     kMostSecondsSanitized));
    }
    Hunt hunt(*twin, domain, plan, ledger);
    const auto failure = hunt.examiner().find(
        has_failed ? failing_cases(outcome.findings) : start_of(opening, domain),
        &Observation::failed, plan.budget.search());
    outcome.figures["sanitized_runs"] = hunt.examiner().runs();
    if (failure && (judging.strict || has_failed)) {
        hunt.consider(*failure);
        hunt.finish();
    } else if (failure) {
        outcome.warnings.emplace_back("warning.undefined", failure->question().board.size(),
                                      failure->reply.breakdown->cause);
    }
}

}  // namespace fuzz2048
