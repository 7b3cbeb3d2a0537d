/// Tells trouble of the machine from a program's fault, by trying a program that is known to be
/// right with the same toolchain.
#pragma once

#include "tool/subjects/program/build.h"

namespace fuzz2048 {

/// Throws a MachineError unless the right program builds, and answers the heaviest board. It gets
/// the sandbox and the use of the cache that `doubted` has.
void require_working_toolchain(const Solution& doubted, const Language& language,
                               const BuildOptions& options = {});

}  // namespace fuzz2048
