#include "board/helpers/error.h"
#include "tool/jobs/built_in.h"
#include "tool/jobs/collector.h"
#include "tool/jobs/fuzz/fuzz.h"
#include "tool/jobs/fuzz/fuzz_games.h"
#include "tool/jobs/fuzz/monitor.h"
#include "tool/os/installation.h"

namespace fuzz2048 {
namespace {

/// Runs the corpora once more, in a build that counts lines. Every input that reached new code is
/// there.
Coverage coverage_of(const std::vector<Target>& targets, const RunOptions& options) {
    const Scratch scratch;
    const CoverageMeter meter{scratch.path() / "coverage", support_file("fuzz-replay")};
    make_folder(meter.folder);
    options.progress(Remark("progress.coverage"));
    for (const Target& target : targets) {
        if (!target.domain) continue;
        Command replay{{*meter.binary, target.name, *target.first_corpus,
                        options.own_folder() / "corpus" / target.name},
                       target.environment};
        replay.environment.insert(replay.environment.end(),
                                  {meter.setting(), "FUZZ2048_PENDING=" + scratch.path().string()});
        const ToolRun run = run_tool(replay, 600);
        if (!run.succeeded())
            throw Error("the corpus of {} could not be measured: {}", target.name,
                        trimmed(first_lines(run.output, 3)));
    }
    Coverage coverage;
    for (const auto& [path, counts] : meter.read()) {
        // The paths are those of the machine that built it.
        const std::string& whole = path.native();
        const std::size_t folder =
            whole.rfind(path.parent_path().filename() == "oracle" ? "oracle/" : "impls/");
        const std::string name = whole.substr(std::min(folder, whole.size()));
        if (const Path source = support_file("source") / name; is_regular_file(source))
            coverage.push_back(covered_file(name, source, counts));
    }
    return coverage;
}

}  // namespace

Outcome fuzz_built_ins(const Aim& aim, bool measures_coverage, const RunOptions& options) {
    const std::string& plant = aim.plant;
    Collector collector(options, built_ins_name(plant));
    Monitor monitor(options, collector);
    if (is_fault_in_games(plant)) {
        hunt_in_planted_games(plant, options, collector, {.monitor = &monitor});
        monitor.finish();
        if (collector.outcome().findings.empty())
            collector.outcome().warnings.emplace_back("warning.plant-missed");
        return collector.finish();
    }
    BuiltIns built_ins(aim, options, Goal::EveryFailure, collector);
    const std::vector<Target> targets = built_in_targets(aim);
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
    const auto figures = run_targets(
        targets, digest_of(plant).substr(0, 8), options, built_ins.budget().search(), triage,
        [&](std::uint64_t runs, const Edges& edges) { monitor.note(runs, edges); });
    built_ins.finish();

    Words names;
    for (const auto& subject : built_ins.subjects()) names.push_back(subject->name());
    const bool moves = targets.front().domain.has_value();
    outcome.tried = {Remark("tried.built-ins",
                            moves ? Remark::quote(joined(names, ", ")) : Remark("word.parsers"))};
    summarize(figures, outcome);
    monitor.finish();
    collector.verdict();
    if (measures_coverage && !interrupted()) outcome.coverage = coverage_of(targets, options);
    if (!plant.empty() && outcome.findings.empty())
        outcome.warnings.emplace_back("warning.plant-missed");
    return collector.finish();
}

}  // namespace fuzz2048
