/// Builds boards that have a fair chance to expose one narrow fault. Random boards almost never do.
#pragma once

#include "harness/faults/narrow.h"
#include "harness/generate/random.h"
#include "harness/problems/problem.h"

namespace fuzz2048 {

/// It is aimed at the last of `faults`, and where it can be, at others too.
Board board_aimed_at(const std::vector<NarrowFault>& faults, int size, const Domain& domain,
                     Random& random);

}  // namespace fuzz2048
