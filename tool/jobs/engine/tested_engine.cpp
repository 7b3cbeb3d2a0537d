#include "tool/jobs/engine/tested_engine.h"

#include <algorithm>

#include "tool/subjects/build.h"

namespace fuzz2048 {
namespace {

/// Also has the build's command count its lines.
CoverageMeter meter_for(const Source& source, Build& build) {
    if (line_counting_of(source) == LineCounting::None)
        throw Error("--coverage needs an engine that is given by --engine, --gym or --browser");
    if (!build.plain_compiler.empty())
        throw Error("coverage needs Clang, and {} was built by {}", source.name(),
                    build.plain_compiler);
    CoverageMeter meter{build.folder->path() / "coverage", build.fuzz_target,
                        build.command.sandbox};
    make_folder(meter.folder);
    build.command.environment.push_back(meter.setting());
    return meter;
}

}  // namespace

LineCounting line_counting_of(const Source& source) {
    const Language* language = language_for(source);
    return language != nullptr ? language->line_counting : LineCounting::None;
}

TestedEngine::TestedEngine(const Source& source, Purpose purpose)
    : source(source),
      build(build_engine(source, purpose)),
      meter(purpose == Purpose::Cover ? std::optional(meter_for(source, build)) : std::nullopt),
      engine(source, build.command) {}

void TestedEngine::measure_coverage(Job& job) {
    Outcome& outcome = job.outcome();
    const auto left_a_block = [](const Finding& finding) { return is_breakdown(finding.kind()); };
    outcome.coverage = coverage_by(line_counts());
    if (line_counting_of(source) == LineCounting::ByBlock &&
        std::any_of(outcome.findings.begin(), outcome.findings.end(), left_a_block))
        outcome.notes.emplace_back("note.blocks");
}

bool TestedEngine::only_merges(const Finding& finding) {
    if (finding.moment) return false;
    Board board(finding.question().board.shape());
    board.cells().front() = 2;
    engine.ask_afresh({{board, Direction::Left}});
    return engine.has_called("merge");
}

LineCountsByFile TestedEngine::line_counts() {
    engine.flush_coverage();
    return meter->read();
}

/// A student's process could name any file, so only those of the submission are read.
Coverage TestedEngine::coverage_by(const LineCountsByFile& counts) const {
    const Path root = source.submission.empty() ? std::filesystem::current_path()
                                                : build.folder->path() / kStageFolder;
    Coverage coverage;
    for (const auto& [path, lines] : counts) {
        const bool is_inside = lies_in(path, root);
        if (!is_regular_file(path) || (!is_inside && source.is_confined())) continue;
        Path name = is_inside ? proximate(path, root) : path;
        if (path.stem() == kStagedAdapter) name = source.path;
        if (CoveredFile file = covered_file(name, path, lines); file.lines() > 0)
            coverage.push_back(std::move(file));
    }
    return coverage;
}

Remark TestedEngine::add_remarks(const Rules& rules, Outcome& outcome) const {
    append(outcome.warnings, build.warnings);
    append(outcome.warnings, engine.remarks(RunnerRemark::Warning));
    for (const Remark& convention : engine.remarks(RunnerRemark::Convention)) {
        // Its last value is a drawing of the move, and its second the direction.
        Remarks values = convention.values();
        values.resize(4);
        values[1] = Remark("word." + values[1].text());
        outcome.add_convention(Remark("convention.reward", values), values.back());
    }
    append(outcome.notes, build.notes);
    const std::string only = source.function.empty() ? engine.row_function() : source.function;
    if (!only.empty()) outcome.notes.emplace_back("note.only-function", only);
    const auto is_refused = [](const Finding& finding) {
        return shows_refusal(finding.cause.summary.flattened() + finding.cause.trace);
    };
    if (source.is_confined() &&
        std::any_of(outcome.findings.begin(), outcome.findings.end(), is_refused))
        outcome.notes.emplace_back("note.refused");
    return outcome.set_checked(engine.reported(), rules);
}

}  // namespace fuzz2048
