/// For problems that print the moved board: cases that ask for every place of every line.
#pragma once

#include "harness/problems/problem.h"

namespace fuzz2048 {

/// At every size and in every direction, they have a merge at each place of each line, beside tiles
/// that a second merge would take. They also have each tile value, gap and run of equal tiles.
std::vector<Case> line_cases(const Domain& domain);

}  // namespace fuzz2048
