/// Precompiles <bits/stdc++.h>, on which GCC spends most of a usual solution's build.
#pragma once

#include <memory>

#include "subjects/program/cache.h"
#include "subjects/program/compile.h"

namespace fuzz2048 {

/// A folder for `-I`, or null. GCC passes over what lies there if it does not suit a compilation.
/// The header costs several builds, so it is made only when a machine meets it for the second time.
std::unique_ptr<BuildFolder> precompiled_header_for(const Compilation& job);

}  // namespace fuzz2048
