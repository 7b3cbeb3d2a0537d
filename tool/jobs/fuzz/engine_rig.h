/// An engine that has been built and can be asked, with what every run says about it.
#pragma once

#include "harness/hunt/finding.h"
#include "tool/subjects/engine/engine_build.h"
#include "tool/subjects/engine/engine_subject.h"

namespace fuzz2048 {

struct EngineRig {
    explicit EngineRig(const EngineSource& source);

    /// Fills in what was checked, and adds the engine's warnings and notes. Returns that list.
    Remark account_for(const Rules& rules, Outcome& outcome) const;

    /// Whether the adapter has `merge` and not `move`. It makes a move to find out.
    bool only_merges(const Finding& finding);

    /// Of a rig that was built for coverage: all that has run so far, and the files of the engine's
    /// own that those counts tell of.
    LineCountsByFile line_counts();
    Coverage coverage_by(const LineCountsByFile& counts) const;

    EngineSource source;
    Profile profile;
    Scratch scratch;
    EngineBuild build;
    Engine engine;
};

}  // namespace fuzz2048
