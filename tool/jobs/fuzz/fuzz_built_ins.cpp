#include "tool/jobs/built_in.h"
#include "tool/jobs/collector.h"
#include "tool/jobs/fuzz/fuzz.h"
#include "tool/jobs/fuzz/fuzz_games.h"

namespace fuzz2048 {

Outcome fuzz_built_ins(const std::string& plant, const RunOptions& options) {
    Collector collector(options, built_ins_name(plant));
    if (is_fault_in_games(plant)) {
        hunt_in_planted_games(plant, options, collector);
        if (collector.outcome().findings.empty())
            collector.outcome().warnings.emplace_back("warning.plant-missed");
        return collector.finish();
    }
    BuiltIns built_ins(plant, options, Goal::EveryFailure, collector);
    const std::vector<Target> targets = built_in_targets(plant);
    Outcome& outcome = collector.outcome();
    for (const Finding& earlier : collector.earlier_findings()) {
        if (earlier.subject.origin == Origin::BuiltIn && !interrupted()) built_ins.recheck(earlier);
    }

    const auto triage = [&](const Target& target, const Path& artifact) {
        if (!outcome.findings.empty() && built_ins.budget().end().passed()) return false;
        if (!built_ins.replay(target, read_file(artifact)) && !interrupted()) {
            (may_not_repeat(artifact) ? outcome.warnings : outcome.errors)
                .emplace_back(
                    may_not_repeat(artifact) ? "warning.target-once" : "error.target-once",
                    target.name, artifact.string());
        }
        return outcome.errors.empty();
    };
    const auto figures = run_targets(targets, digest_of(plant).substr(0, 8), options,
                                     built_ins.budget().search(), triage);
    built_ins.finish();

    Words names;
    for (const auto& subject : built_ins.subjects()) names.push_back(subject->name());
    outcome.tried = {Remark("tried.built-ins", joined(names, ", "))};
    summarize(figures, outcome);
    if (!plant.empty() && outcome.findings.empty())
        outcome.warnings.emplace_back("warning.plant-missed");
    return collector.finish();
}

}  // namespace fuzz2048
