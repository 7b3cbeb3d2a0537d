#include "tool/jobs/built_in/built_ins.h"

#include "harness/generate/codec.h"
#include "harness/report/story.h"
#include "tool/jobs/games/fuzz_games.h"
#include "tool/jobs/replay/replay.h"
#include "tool/os/installation.h"

namespace fuzz2048 {
namespace {

/// Runs the corpora again in a build that counts lines. They hold each input that reached new code.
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
        append(replay.environment,
               {meter.setting(), "FUZZ2048_PENDING=" + scratch.path().string()});
        const ToolRun run = run_tool(replay, 600);
        if (!run.succeeded())
            throw Error("the corpus of {} could not be measured: {}", target.name,
                        trimmed(first_lines(run.output, 3)));
    }
    Coverage coverage;
    for (const auto& [path, counts] : meter.read()) {
        // The build gives each path from the project's root.
        if (is_listed(path.begin()->string(), "impls oracle"))
            coverage.push_back(covered_file(path, support_file("source") / path, counts));
    }
    return coverage;
}

void run_fuzz_targets(Job& job, Monitor& monitor) {
    BuiltInHunts built_ins(job, Goal::EveryFailure, job.options.budget());
    const std::vector<Target> targets = built_in_targets(job.source);
    Outcome& outcome = job.outcome();
    for (const Finding& earlier : job.earlier_findings()) {
        if (earlier.subject.origin == Origin::BuiltIn && !interrupted()) built_ins.recheck(earlier);
    }
    const auto triage = [&](const Target& target, const Path& artifact) {
        if (!outcome.findings.empty() && built_ins.budget().end().passed()) return false;
        if (!built_ins.replay(target, read_file(artifact)) && !interrupted()) {
            if (may_not_repeat(artifact)) {
                outcome.warnings.emplace_back("warning.target-once", target.name,
                                              artifact.string());
            } else {
                outcome.errors.emplace_back("error.target-once", target.name, artifact.string());
            }
        }
        return outcome.errors.empty();
    };
    const auto figures = run_targets(targets, job.source.plant, job.options,
                                     built_ins.budget().search(), triage, monitor);
    built_ins.finish();

    Words names;
    for (const auto& subject : built_ins.subjects()) names.push_back(subject->name());
    const bool moves = targets.front().domain.has_value();
    outcome.tried = {Remark("tried.built-ins",
                            moves ? Remark::quote(joined(names, ", ")) : Remark("word.parsers"))};
    summarize(figures, outcome);
}

/// The stored diagnosis still holds if the same input got the same wrong answer.
void restore_diagnosis(Finding& finding, const std::optional<Finding>& stored) {
    if (stored && !stored->moment && stored->path == finding.path &&
        stored->subject.name == finding.subject.name &&
        stored->text.actual == finding.text.actual) {
        finding.diagnosis = stored->diagnosis;
        finding.minimal = stored->minimal;
    }
}

Breakpoint start_of_built_in(const Finding& finding) {
    const std::string& name = finding.subject.name;
    if (name.starts_with("planted ")) return {"fuzz2048::Model::answer"};
    if (name.starts_with("the ")) return {"fuzz2048::check_built_ins"};
    const char* move = name == "spec" ? "moved" : "move";
    const char* function = finding.question().is_search() ? "search" : move;
    return {fmt::format("fuzz2048::{}::{}", replaced(name, "-", "_"), function),
            finding.mismatch.question};
}

}  // namespace

void TestedBuiltIns::search(Job& job) {
    Monitor monitor(job);
    if (is_fault_in_games(source_.plant)) {
        hunt_in_planted_games(job, job, {.monitor = &monitor});
    } else {
        run_fuzz_targets(job, monitor);
    }
    monitor.finish();
    if (!source_.plant.empty() && job.outcome().findings.empty())
        job.outcome().warnings.emplace_back("warning.plant-missed");
}

void TestedBuiltIns::explain(Job& job) {
    if (job.options.measures_coverage)
        job.outcome().coverage = coverage_of(built_in_targets(source_), job.options);
}

void TestedBuiltIns::replay(Job& job, Replay& replay) {
    const std::vector<ReplayFile>& files = replay.files;
    const auto is_of_record = [](const ReplayFile& file) {
        return file.finding && file.finding->subject.origin == Origin::Record;
    };
    if (std::all_of(files.begin(), files.end(), is_of_record))
        throw Error("{} is a finding of a record, which only audit can judge; run: {}",
                    files.front().path.string(), again_of(*files.front().finding));
    BuiltInHunts built_ins(job, Goal::Replay);
    std::set<std::string> absent;
    std::vector<ReplayFile> planted;
    for (const ReplayFile& file : files) {
        if (depends_on_dice(file) && file.finding->subject.origin == Origin::BuiltIn) {
            planted.push_back(file);
        } else if (file.finding) {
            if (!depends_on_dice(file))
                replay.run(file, [&] { return built_ins.recheck(*file.finding); });
            if (file.finding->subject.origin != Origin::BuiltIn)
                absent.insert(file.finding->subject.name);
        } else if (file.artifact) {
            replay.run(file, [&] { return built_ins.replay_anywhere(*file.artifact); });
        } else {
            replay.run_each(file, read_moves_and_searches(file.path, kAnyMoves),
                            [&](const Case& questions) { return built_ins.examine(questions); });
        }
    }
    built_ins.finish();
    ModelGame game = planted_game(source_.plant);
    hunt_again(planted, game, job, [&](const Domain&, const GameHunt& hunt, Ledger& ledger) {
        hunt_in_planted_games(job, ledger, hunt);
    });
    for (const std::string& subject : absent)
        job.outcome().warnings.emplace_back("warning.not-run", subject);
    for (Finding& finding : job.outcome().findings) {
        for (const ReplayFile& file : files) restore_diagnosis(finding, file.finding);
    }
}

std::string TestedBuiltIns::debug(const Finding& finding, const RunOptions&) {
    if (finding.subject.origin != Origin::BuiltIn)
        throw Error("{} is a finding of {}; name that after it", finding.path,
                    finding.subject.name);
    if (finding.moment)
        throw Error("a fault that is planted in whole games has no code of its own to debug");
    const Words& stored = finding.subject.arguments;
    const std::string plant =
        source_.plant.empty() && !stored.empty() ? stored.back() : source_.plant;
    const Scratch scratch;
    const Path input = scratch.path() / "input";
    Command command{
        {},
        {"FUZZ2048_PLANT=" + plant, "LLVM_PROFILE_FILE=" + (scratch.path() / "counts").string()}};
    Breakpoint stop{"LLVMFuzzerTestOneInput"};
    if (finding.questions.empty()) {
        write_file(input, finding.text.input);
        command.words = {target_broken_by(finding, source_).value().binary, input};
    } else {
        const Domain& domain = fuzzed_domain_of(finding.question());
        write_file(input, encode(finding.questions, domain));
        if (decode(read_file(input), domain) != finding.questions)
            throw Error("{} is larger than any case that the fuzz targets take", finding.path);
        command.words = {support_file("fuzz-replay"), domain.searches() ? "solve" : "move", input};
        stop = start_of_built_in(finding);
    }
    stop.sources = support_file("source");
    language_named("c++").debug(command, input, stop);
    return "";
}

}  // namespace fuzz2048
