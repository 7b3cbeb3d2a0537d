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

/// libFuzzer's exit statuses.
constexpr int kTimeoutStatus = 70;
constexpr int kOutOfMemoryStatus = 71;

bool exits_with(const ToolRun& run, int status) {
    return run.status && WIFEXITED(*run.status) && WEXITSTATUS(*run.status) == status;
}

/// What the target dies of on these bytes, if it does. Mismatches are set aside, not fatal.
std::optional<Breakdown> run_target(const Target& target, const std::string& bytes) {
    const Scratch scratch;
    write_file(scratch.path() / "input", bytes);
    Command command = target.command({"input"}, scratch.path());
    command.folder = scratch.path();
    const ToolRun run = run_tool(command);
    if (run.succeeded() || interrupted()) return std::nullopt;
    if (!run.status || exits_with(run, kTimeoutStatus)) {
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

struct TargetEntry {
    std::string_view name;
    std::optional<Domain> domain;
    int time_share, run_share, max_bytes, timeout_seconds;
};

constexpr int kLargestBoard = kMaxSize * kMaxSize + 2;
constexpr std::array<TargetEntry, 4> kTargets{{{"move", kFuzzedMoves, 45, 94, kLargestBoard, 2},
                                               {"solve", kFuzzedSearches, 55, 6, kLargestBoard, 10},
                                               {"reader", std::nullopt, 25, 50, 512, 2},
                                               {"parsers", std::nullopt, 25, 50, 4096, 5}}};

/// Stored findings hold this name.
std::string subject_name_of(std::string_view target) {
    return fmt::format("the {} target", target);
}

bool is_built(const TargetEntry& entry) {
    return entry.domain || has_support_file(fmt::format("fuzz-{}", entry.name));
}

Target target_of(const TargetEntry& entry, const Source& source) {
    const std::string name(entry.name);
    if (!is_built(entry)) throw Error(Remark("error.own-target", name));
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
    return target;
}

}  // namespace

Words built_in_target_names() {
    Words names;
    for (const TargetEntry& entry : kTargets) names.emplace_back(entry.name);
    return names;
}

std::vector<Target> built_in_targets(const Source& source) {
    const Words& named = source.targets;
    for (const std::string& name : named) entry_named(kTargets, &TargetEntry::name, name, "target");
    std::vector<Target> targets;
    for (const TargetEntry& entry : kTargets) {
        if (named.empty() ? !entry.domain : !contains(named, entry.name)) continue;
        if (!source.implementations.empty() && !entry.domain)
            throw Error("the target {} runs no implementation, so it does not go with --impl",
                        entry.name);
        targets.push_back(target_of(entry, source));
    }
    return targets;
}

std::optional<Target> built_in_target(const std::string& name, const Source& source) {
    const auto* entry = std::ranges::find(kTargets, name, &TargetEntry::name);
    if (entry == kTargets.end() || !is_built(*entry)) return std::nullopt;
    return target_of(*entry, source);
}

std::string target_broken_by(const Finding& finding) {
    if (finding.subject.origin != Origin::BuiltIn || !is_breakdown(finding.kind())) return "";
    if (!finding.questions.empty()) return finding.question().is_search() ? "solve" : "move";
    for (const TargetEntry& entry : kTargets) {
        if (finding.subject.name == subject_name_of(entry.name)) return std::string(entry.name);
    }
    return "";
}

std::map<Path, InputResult> run_inputs(const Target& target, std::span<const Path> inputs) {
    constexpr std::size_t kMostInACommand = 1000;
    const Scratch pending;
    std::map<Path, InputResult> results;
    for (int crashes = 0; !inputs.empty() && crashes < kMaxCrashes && !interrupted();) {
        Words words;
        for (const Path& input : inputs.first(std::min(kMostInACommand, inputs.size())))
            words.push_back(absolute(input));
        Command command = target.command(words, pending.path());
        command.folder = pending.path();
        // libFuzzer itself ends a run that hangs.
        const ToolRun run = run_tool(command, Deadline().seconds_left());
        const auto was_started = [&](const std::string& word) {
            return contains(run.output, "Running: " + word + '\n');
        };
        const std::size_t started =
            std::ranges::partition_point(words, was_started) - words.begin();
        if (interrupted()) break;
        if (started == 0)
            throw MachineError("the {} target does not start: {}", target.name,
                               last_lines(run.output, 3));
        for (const Path& input : inputs.first(started)) results[input] = InputResult::Passes;
        if (!run.succeeded()) {
            const bool hits_limit =
                exits_with(run, kTimeoutStatus) || exits_with(run, kOutOfMemoryStatus);
            results[inputs[started - 1]] = hits_limit ? InputResult::HitsLimit : InputResult::Fails;
            ++crashes;
        }
        inputs = inputs.subspan(started);
    }
    if (files_in(pending.path()).empty()) return results;
    for (auto& [input, result] : results) {
        if (exists(pending.path() / ("mismatch-" + digest_of(read_file(input)))))
            result = InputResult::Fails;
    }
    return results;
}

BuiltInHunts::BuiltInHunts(Job& job, Goal goal, const Budget& budget)
    : ImplementationHunts(built_in_subjects(plant_of_moves(job.source), job.source.implementations),
                          job.plan(goal, budget), job),
      job_(job) {}

bool BuiltInHunts::replay(const Target& target, const std::string& bytes) {
    if (!target.domain) return breaks(target, bytes);
    const Domain& domain = *target.domain;
    bool failed = false;
    vary(decode(bytes, domain), domain, domain.searches() ? 1 : 8, [&](const Case& questions) {
        failed = failed || breaks(target, encode(questions, domain)) || examine(questions);
    });
    return failed;
}

bool BuiltInHunts::recheck(const Finding& finding) {
    if (const std::optional<Target> target =
            built_in_target(target_broken_by(finding), job_.source)) {
        const std::string bytes =
            target->domain ? encode(finding.questions, *target->domain) : finding.text.input;
        if (breaks(*target, bytes)) return true;
    }
    return !finding.questions.empty() && examine(finding.questions);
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
            targets_.try_emplace(target.name, subject_name_of(target.name), run, false)
                .first->second;
        const Case questions = decode(bytes, *target.domain);
        // An input holds many moves, and one of them usually suffices.
        for (const Question& one : questions.size() > 1 ? questions : Case()) {
            if (breaks(target, encode({one}, *target.domain))) return true;
        }
        hunt_for(subject, questions)
            .consider({questions, {.breakdown = breakdown}, {{breakdown->kind}}});
        return true;
    }
    // Text that breaks a parser holds no board, so there is nothing for a hunt to shrink.
    Finding finding{.subject = plan().subject,
                    .mismatch = {breakdown->kind},
                    .text = {bytes},
                    .cause = {breakdown->cause, breakdown->trace}};
    finding.subject.name = subject_name_of(target.name);
    job_.record_final(std::move(finding));
    return true;
}

}  // namespace fuzz2048
