/// Puts a failing case under a debugger, which gets our standard input and output.
#pragma once

#include "tool/jobs/check/candidate.h"
#include "tool/jobs/options.h"
#include "tool/subjects/engine/engine_build.h"

namespace fuzz2048 {

/// Each stops gdb or pdb at the start of the failing move or search, and returns when that ends.
/// For another language it gives the command to use, and leaves what that needs in the output
/// folder.
void debug_built_in(const Finding& finding, const std::string& plant);
std::string debug_program(const Finding& finding, const Solution& solution, const Judging& judging,
                          const RunOptions& options);
std::string debug_engine(const Finding& finding, const EngineSource& source,
                         const RunOptions& options);

}  // namespace fuzz2048
