/// Somebody's game engine, built and ready to be asked.
#pragma once

#include "tool/jobs/job.h"
#include "tool/subjects/coverage.h"
#include "tool/subjects/engine/engine_subject.h"

namespace fuzz2048 {

struct TestedEngine final : TestedCode {
    TestedEngine(const Source& source, Purpose purpose);

    void search(Job& job) override;
    void replay(Job& job, Replay& replay) override;
    void measure_coverage(Job& job) override;
    void explain(Job& job) override;
    std::string debug(const Finding& finding, const RunOptions& options) override;

    /// Adds the engine's warnings and notes, and what was checked. Returns the list of the last.
    Remark add_remarks(const Rules& rules, Outcome& outcome) const;
    /// Whether the adapter has `merge` and not `move`. It makes a move to find out.
    bool only_merges(const Finding& finding);

    /// These two need a build for coverage. The first gives all that has run so far, and the second
    /// keeps the engine's own files.
    LineCountsByFile line_counts();
    Coverage coverage_by(const LineCountsByFile& counts) const;

    const Source& source;
    Build build;
    std::optional<CoverageMeter> meter;
    Engine engine;
};

LineCounting line_counting_of(const Source& source);

}  // namespace fuzz2048
