/// Compiles once what would be most of every solution's build: <bits/stdc++.h>, and Go's library.
#pragma once

#include <memory>

#include "tool/subjects/program/cache.h"
#include "tool/subjects/program/compile.h"

namespace fuzz2048 {

/// A folder for `-I`, or null. GCC passes over what lies there if it does not suit a compilation.
/// The header costs several builds, so it is made only when a machine meets it for the second time.
std::unique_ptr<BuildFolder> precompiled_header_for(const Compilation& job);

/// Gives a confined build of Go a copy of the usual packages. A cache that builds shared would let
/// one student spoil another's.
void supply_go_packages(const Compilation& job, const Path& folder);

}  // namespace fuzz2048
