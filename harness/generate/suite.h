/// The boards of corpus/ that are built into the binary.
#pragma once

#include <vector>

#include "harness/problems/problem.h"

namespace fuzz2048 {

/// Few cases that together expose every model in every direction, the most telling first.
std::vector<Case> suite_for(const Domain& domain);

/// The smallest known boards of the catalogue's faults, in all eight orientations, smallest first.
std::vector<Case> witnesses_for(const Domain& domain);

/// Where a campaign starts.
std::vector<Case> seeds_for(const Domain& domain);

/// Up to this size a run is quick in any language.
constexpr int kLightSize = 6;

/// What a check tries first: the suite, with the heaviest case and the sample among it.
std::vector<Case> opening_for(const Problem& problem);

/// As large and as full as the domain allows, for time and memory.
Case heaviest_case(const Domain& domain);

}  // namespace fuzz2048
