#include "tool/jobs/built_in/built_ins.h"

#include <sys/wait.h>

#include "board/helpers/lookup.h"
#include "harness/generate/codec.h"
#include "tool/jobs/games/fuzz_games.h"
#include "tool/os/installation.h"
#include "tool/os/scratch.h"
#include "tool/subjects/breakdown.h"

namespace fuzz2048 {
namespace {

/// What the target dies of on these bytes, if it does. Mismatches are set aside, not fatal.
std::optional<Breakdown> run_target(const Target& target, const std::string& bytes) {
    constexpr int kTimeoutStatus = 70;
    const Scratch scratch;
    write_file(scratch.path() / "input", bytes);
    Command command = target.command({"input"}, scratch.path());
    command.folder = scratch.path();
    const ToolRun run = run_tool(command);
    if (run.succeeded() || interrupted()) return std::nullopt;
    if (!run.status || (WIFEXITED(*run.status) && WEXITSTATUS(*run.status) == kTimeoutStatus)) {
        return Breakdown{Kind::TimeLimit, Remark("cause.hangs", target.timeout_seconds)};
    }
    const std::string_view output = run.output;
    return breakdown_of(*run.status,
                        output.substr(std::min(output.find("Running: "), output.size())));
}

/// A fault of whole games has no model that could make a single move.
std::string plant_of_moves(const Source& source) {
    return is_fault_in_games(source.plant) ? "" : source.plant;
}

/// Stored findings hold this name.
std::string subject_name_of(const Target& target) {
    return fmt::format("the {} target", target.name);
}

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

std::vector<Target> built_in_targets(const Source& source) {
    struct Entry {
        std::string_view name;
        std::optional<Domain> domain;
        int time_share, run_share, max_bytes, timeout_seconds;
    };
    constexpr int kLargestBoard = kMaxSize * kMaxSize + 2;
    constexpr std::array<Entry, 4> kEntries{{{"move", kFuzzedMoves, 35, 58, kLargestBoard, 2},
                                             {"solve", kFuzzedSearches, 40, 4, kLargestBoard, 10},
                                             {"reader", std::nullopt, 12, 19, 512, 2},
                                             {"parsers", std::nullopt, 13, 19, 4096, 5}}};
    const Words& named = source.targets;
    for (const std::string& name : named) entry_named(kEntries, &Entry::name, name, "target");
    std::vector<Target> targets;
    for (const Entry& entry : kEntries) {
        const std::string name(entry.name);
        if (!named.empty() && !contains(named, name)) continue;
        if (!source.implementations.empty() && !entry.domain) {
            if (named.empty()) continue;
            throw Error("the target {} runs no implementation, so it does not go with --impl",
                        name);
        }
        Target target{name,
                      entry.domain,
                      entry.time_share,
                      entry.run_share,
                      entry.max_bytes,
                      entry.timeout_seconds,
                      support_file("fuzz-" + name)};
        append(target.environment, {"FUZZ2048_PLANT=" + plant_of_moves(source),
                                    "FUZZ2048_IMPL=" + joined(source.implementations, " ")});
        target.first_corpus = support_file("source/corpus/" + name);
        if (!entry.domain) target.dictionary = support_file("source/fuzz/" + name + ".dict");
        targets.push_back(std::move(target));
    }
    return targets;
}

std::optional<Target> target_broken_by(const Finding& finding, const Source& source) {
    if (finding.subject.origin != Origin::BuiltIn || !is_breakdown(finding.kind()))
        return std::nullopt;
    for (Target& target : built_in_targets(source)) {
        if (finding.subject.name == subject_name_of(target)) return std::move(target);
    }
    return std::nullopt;
}

BuiltInHunts::BuiltInHunts(Job& job, Goal goal, const Budget& budget)
    : job_(job),
      plan_(job.plan(goal, budget)),
      subjects_(built_in_subjects(plant_of_moves(job.source), job.source.implementations)) {}

bool BuiltInHunts::examine(const Case& questions) {
    FailedRuns failures = cross_check(subjects_, questions);
    if (failures.empty() && domain_around(questions).moves <= kFuzzedSearches.moves)
        failures = cross_check_laws(subjects_, questions.back());
    for (auto& failure : failures) consider(*failure.first, std::move(failure.second));
    return !failures.empty();
}

bool BuiltInHunts::replay(const Target& target, const std::string& bytes) {
    if (!target.domain) return breaks(target, bytes);
    const Domain& domain = *target.domain;
    bool failed = false;
    vary(decode(bytes, domain), domain, domain.searches() ? 1 : 8, [&](const Case& questions) {
        failed = failed || breaks(target, encode(questions, domain)) || examine(questions);
    });
    return failed;
}

bool BuiltInHunts::replay_anywhere(const std::string& bytes) {
    bool failed = false;
    for (const Target& target : built_in_targets(job_.source)) failed |= replay(target, bytes);
    return failed;
}

bool BuiltInHunts::recheck(const Finding& finding) {
    if (const std::optional<Target> target = target_broken_by(finding, job_.source)) {
        const std::string bytes =
            target->domain ? encode(finding.questions, *target->domain) : finding.text.input;
        if (breaks(*target, bytes)) return true;
    }
    return !finding.questions.empty() && examine(finding.questions);
}

void BuiltInHunts::finish() {
    for (auto& entry : hunts_) entry.second.finish();
}

Hunt& BuiltInHunts::hunt_for(Subject& subject, const Domain& domain) {
    Plan plan = plan_;
    if (domain.moves == problems().front().domain.moves)
        plan.subject.problem = problems().front().name;
    const std::string key = fmt::format("{} {} {} {}", subject.name(), domain.moves,
                                        domain.max_size, domain.max_questions);
    return hunts_.try_emplace(key, subject, domain, std::move(plan), job_).first->second;
}

/// A hunt follows a wrong search to the wrong move behind it. A replay adds the broken laws.
void BuiltInHunts::consider(Subject& subject, Observation failure) {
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

bool BuiltInHunts::breaks(const Target& target, const std::string& bytes) {
    const std::optional<Breakdown> breakdown = run_target(target, bytes);
    if (!breakdown) return false;
    if (target.domain) {
        const auto run = [target](const Case& questions) {
            const auto broken = run_target(target, encode(questions, *target.domain));
            return broken ? Reply{.breakdown = broken} : Reply{right_answers(questions)};
        };
        Subject& subject =
            targets_.try_emplace(target.name, subject_name_of(target), run, false).first->second;
        const Case questions = decode(bytes, *target.domain);
        // An input holds many moves, and one of them usually suffices.
        for (const Question& one : questions.size() > 1 ? questions : Case()) {
            if (breaks(target, encode({one}, *target.domain))) return true;
        }
        hunt_for(subject, domain_around(questions))
            .consider({questions, {.breakdown = breakdown}, {{breakdown->kind}}});
        return true;
    }
    // Text that breaks a parser holds no board, so there is nothing for a hunt to shrink.
    Finding finding{.subject = plan_.subject,
                    .mismatch = {breakdown->kind},
                    .text = {bytes},
                    .cause = {breakdown->cause, breakdown->trace}};
    finding.subject.name = subject_name_of(target);
    job_.record_final(std::move(finding));
    return true;
}

}  // namespace fuzz2048
