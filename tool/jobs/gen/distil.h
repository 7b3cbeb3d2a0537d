/// Picks few boards that together expose the whole catalogue. `gen --distil` stores the results.
#pragma once

#include <vector>

#include "harness/problems/problem.h"

namespace fuzz2048 {

/// For five-move searches; takes minutes.
std::vector<Case> distil_search_suite(int jobs);
/// For the models of ten-move searches that `suite` does not expose.
std::vector<Case> distil_deep_suite(const std::vector<Case>& suite, int jobs);
std::vector<Case> distil_witnesses(const std::vector<Case>& suite, int jobs);

/// The few small boards that `suite` needs besides, to expose the narrow faults. A fault is left
/// out if no board is found for it, as none exists for a line that is too short.
std::vector<Case> distil_narrow_suite(const std::vector<Case>& suite, const Domain& domain,
                                      int jobs);

}  // namespace fuzz2048
