/// Chooses few and small boards that together expose the narrow faults.
#pragma once

#include "harness/problems/problem.h"

namespace fuzz2048 {

/// The boards that `suite` needs besides. A fault is left out if no board is found for it, as none
/// exists for a line that is too short.
std::vector<Case> distil_narrow_suite(const std::vector<Case>& suite, const Domain& domain,
                                      int jobs);

}  // namespace fuzz2048
