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

    Profile profile;
    Scratch scratch;
    EngineBuild build;
    Engine engine;
};

}  // namespace fuzz2048
