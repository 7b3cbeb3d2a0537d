/// Campaigns: on the built-in implementations, or on somebody's engine.
#pragma once

#include "harness/problems/problem.h"
#include "tool/jobs/built_in.h"
#include "tool/jobs/options.h"
#include "tool/subjects/engine/engine_build.h"

namespace fuzz2048 {

Outcome fuzz_built_ins(const Aim& aim, bool measures_coverage, const RunOptions& options);

Outcome fuzz_engine(const EngineSource& source, const Domain& domain, const RunOptions& options);

}  // namespace fuzz2048
