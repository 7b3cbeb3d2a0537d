/// Puts a failing case under a debugger, which gets our standard input and output.
#pragma once

#include "tool/jobs/options.h"
#include "tool/languages/compilation.h"

namespace fuzz2048 {

/// Returns when the language's debugger ends. Where we start none, it gives the command to use,
/// and leaves what that needs in the output folder.
std::string start_debugger(const Source& source, const Build& build, const std::string& input,
                           const Breakpoint& stop, const RunOptions& options);

}  // namespace fuzz2048
