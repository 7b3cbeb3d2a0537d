#include "tool/jobs/built_in.h"

#include <sys/wait.h>

#include "board/text.h"
#include "harness/generate/codec.h"
#include "harness/generate/suite.h"
#include "tool/os/installation.h"
#include "tool/os/scratch.h"
#include "tool/subjects/breakdown.h"
#include "tool/subjects/engine/engine_build.h"

namespace fuzz2048 {
namespace {

/// What the target dies of on these bytes, if it does. Mismatches are set aside, not fatal.
std::optional<Breakdown> run_target(const Target& target, const std::string& bytes) {
    constexpr int kTimeoutStatus = 70;
    const Scratch scratch;
    write_file(scratch.path() / "input", bytes);
    Words environment = target.environment;
    environment.push_back("FUZZ2048_PENDING=" + scratch.path().string());
    environment.emplace_back("FUZZ2048_ONE_CASE=1");
    const ToolRun run =
        run_tool({{target.binary, fmt::format("-timeout={}", target.timeout_seconds), "input"},
                  environment,
                  scratch.path()});
    if (run.succeeded() || interrupted()) return std::nullopt;
    if (!run.status || (WIFEXITED(*run.status) && WEXITSTATUS(*run.status) == kTimeoutStatus)) {
        return Breakdown{Kind::TimeLimit, Remark("cause.hangs", target.timeout_seconds)};
    }
    const std::string_view output = run.output;
    return breakdown_of(*run.status,
                        output.substr(std::min(output.find("Running: "), output.size())));
}

/// Stored findings hold this name.
std::string subject_name_of(const Target& target) {
    return fmt::format("the {} target", target.name);
}

/// Fails only by breaking the target's process.
class TargetSubject final : public Subject {
  public:
    explicit TargetSubject(Target target) : target_(std::move(target)) {}
    std::string name() const override { return subject_name_of(target_); }
    bool is_quick() const override { return false; }

    Reply ask_afresh(const Case& questions) override {
        auto breakdown = run_target(target_, encode(questions, *target_.domain));
        return breakdown ? Reply{.breakdown = std::move(breakdown)}
                         : Reply{right_answers(questions)};
    }

  private:
    Target target_;
};

/// The fuzzed domain where it admits the case; otherwise as wide as the reader's limits.
Domain domain_around(const Case& questions) {
    Domain domain = questions.front().is_search() ? kBuiltInSearches : kBuiltInMoves;
    if (domain.searches()) domain.moves = questions.front().moves();
    if (domain.admits(questions)) return domain;
    domain.max_size = kMaxSize;
    domain.max_tile = 2 * kMaxTile;
    domain.max_questions = std::max(domain.max_questions, static_cast<int>(questions.size()));
    return domain;
}

}  // namespace

std::vector<Target> built_in_targets(const std::string& plant) {
    Words environment = sanitizer_environment();
    environment.push_back("FUZZ2048_PLANT=" + plant);
    const Words pastes{"[[2, 4], [0, 8]] => 8\n", "예제 입력 1\n1\n2\n예제 출력 1\n2\n"};
    std::vector<Target> targets{
        {"move", support_file("fuzz-move"), kBuiltInMoves, environment, {}, 40, 78, 1604, 2},
        {"solve", support_file("fuzz-solve"), kBuiltInSearches, environment, {}, 45, 2, 401, 5},
        {"reader", support_file("fuzz-reader"), std::nullopt, environment, pastes, 15, 20, 512, 2},
    };
    for (Target& target : targets) {
        for (const Case& seed : seeds_for(target.domain.value_or(kBuiltInMoves))) {
            target.seeds.push_back(target.domain ? encode(seed, *target.domain) : write_case(seed));
        }
    }
    return targets;
}

std::string built_ins_name(const std::string& plant) {
    return plant.empty() ? "built-in implementations" : "planted " + plant;
}

BuiltIns::BuiltIns(const std::string& plant, const RunOptions& options, Goal goal, Ledger& ledger)
    : plant_(plant),
      plan_(options.plan_for({.arguments = plant.empty() ? Words{} : Words{"--plant", plant}}, goal,
                             goal == Goal::Replay ? Budget() : options.budget())),
      ledger_(ledger),
      subjects_(built_in_subjects(plant)) {}

bool BuiltIns::examine(const Case& questions) {
    FailedRuns failures = cross_check(subjects_, questions);
    if (failures.empty() && domain_around(questions).moves <= kBuiltInSearches.moves)
        failures = cross_check_laws(subjects_, questions.back());
    for (auto& failure : failures) consider(*failure.first, std::move(failure.second));
    return !failures.empty();
}

bool BuiltIns::replay(const Target& target, const std::string& bytes) {
    if (!target.domain) return breaks(target, bytes);
    const Domain& domain = *target.domain;
    bool failed = false;
    vary(decode(bytes, domain), domain, cases_an_input(domain), [&](const Case& questions) {
        failed = failed || breaks(target, encode(questions, domain)) || examine(questions);
    });
    return failed;
}

bool BuiltIns::replay_anywhere(const std::string& bytes) {
    bool failed = false;
    for (const Target& target : built_in_targets(plant_)) failed |= replay(target, bytes);
    return failed;
}

bool BuiltIns::recheck(const Finding& finding) {
    const bool broke_target =
        finding.subject.origin == Origin::BuiltIn && is_breakdown(finding.kind());
    for (const Target& target : broke_target ? built_in_targets(plant_) : std::vector<Target>{}) {
        if (finding.subject.name != subject_name_of(target)) continue;
        if (!target.domain) return breaks(target, finding.text.input);
        return breaks(target, encode(finding.questions, *target.domain)) ||
               examine(finding.questions);
    }
    return !finding.questions.empty() && examine(finding.questions);
}

void BuiltIns::finish() {
    for (auto& entry : hunts_) entry.second.finish();
}

Hunt& BuiltIns::hunt_for(Subject& subject, const Domain& domain) {
    Plan plan = plan_;
    if (domain.moves == problems().front().domain.moves)
        plan.subject.problem = problems().front().name;
    const std::string key = fmt::format("{} {} {} {}", subject.name(), domain.moves,
                                        domain.max_size, domain.max_questions);
    return hunts_.try_emplace(key, subject, domain, std::move(plan), ledger_).first->second;
}

/// A hunt follows a wrong search to the wrong move behind it. A replay adds the laws that it
/// breaks.
void BuiltIns::consider(Subject& subject, Observation failure) {
    if (plan_.goal == Goal::Replay) {
        Case asked;
        for (std::string& law : broken_laws(subject, failure.question(), asked))
            failure.mismatches.front().invariants.push_back(std::move(law));
    } else if (failure.question().is_search()) {
        if (const auto moves = wrong_move_within(subject, failure.question())) {
            hunt_for(subject, domain_around(*moves)).try_afresh(*moves);
            return;
        }
    }
    hunt_for(subject, domain_around(failure.questions)).consider(failure);
}

bool BuiltIns::breaks(const Target& target, const std::string& bytes) {
    const std::optional<Breakdown> breakdown = run_target(target, bytes);
    if (!breakdown) return false;
    if (target.domain) {
        const auto& subject =
            targets_.try_emplace(target.name, std::make_unique<TargetSubject>(target))
                .first->second;
        hunt_for(*subject, *target.domain)
            .consider(
                {decode(bytes, *target.domain), {.breakdown = breakdown}, {{breakdown->kind}}});
        return true;
    }
    // Text that breaks the reader holds no board, so there is nothing for a hunt to shrink.
    Finding finding{.subject = plan_.subject,
                    .mismatch = {breakdown->kind},
                    .text = {bytes},
                    .cause = {breakdown->cause, breakdown->trace}};
    finding.subject.name = subject_name_of(target);
    ledger_.keep(std::move(finding));
    return true;
}

}  // namespace fuzz2048
