#include "harness/hunt/implementation_hunts.h"

namespace fuzz2048 {
namespace {

/// The usual domain if that admits the case, and otherwise one as wide as the reader's limits.
Domain domain_around(const Case& questions) {
    Domain domain = fuzzed_domain_of(questions.front());
    domain.max_size = Domain().max_size;
    if (domain.searches()) domain.moves = questions.front().moves();
    if (domain.admits(questions)) return domain;
    domain.max_size = kMaxSize;
    domain.max_tile = 2 * kMaxTile;
    domain.max_questions = std::max(domain.max_questions, static_cast<int>(questions.size()));
    return domain;
}

}  // namespace

bool ImplementationHunts::examine(const Case& questions) {
    FailedRuns failures = cross_check(subjects_, questions);
    if (failures.empty() && domain_around(questions).moves <= kFuzzedSearches.moves)
        failures = cross_check_laws(subjects_, questions.back());
    for (auto& failure : failures) consider(*failure.first, std::move(failure.second));
    return !failures.empty();
}

void ImplementationHunts::finish() {
    for (auto& entry : hunts_) entry.second.finish();
}

Hunt& ImplementationHunts::hunt_for(Subject& subject, const Case& questions) {
    const Domain domain = domain_around(questions);
    Plan plan = plan_;
    if (domain.moves == problems().front().domain.moves)
        plan.subject.problem = problems().front().name;
    const std::string key = fmt::format("{} {} {} {}", subject.name(), domain.moves,
                                        domain.max_size, domain.max_questions);
    return hunts_.try_emplace(key, subject, domain, std::move(plan), ledger_).first->second;
}

/// A hunt follows a wrong search to the wrong move behind it. A replay adds the broken laws.
void ImplementationHunts::consider(Subject& subject, Observation failure) {
    if (plan_.goal == Goal::Replay) {
        Case asked;
        for (std::string& law : broken_laws(subject, failure.question(), asked))
            failure.mismatches.front().invariants.push_back(std::move(law));
    } else if (failure.question().is_search()) {
        if (const auto moves = wrong_move_within(subject, failure.question())) {
            hunt_for(subject, *moves).try_afresh(*moves);
            return;
        }
    }
    hunt_for(subject, failure.questions).consider(failure);
}

}  // namespace fuzz2048
