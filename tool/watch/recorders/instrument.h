/// How a copy of a solution is built and run with its language's recorder.
#pragma once

#include "tool/subjects/program/cache.h"
#include "tool/subjects/program/compile.h"

namespace fuzz2048 {

/// Changes the job's commands, and keeps the source's lines. Gives what must outlive the build, or
/// throws an Error that says why this solution cannot be watched.
std::shared_ptr<BuildFolder> instrument(Compilation& job, std::string& source);

}  // namespace fuzz2048
