/// Counts the boards that a program answers rightly, where a hunt would stop at the first wrong
/// one.
#pragma once

#include "harness/compare/examiner.h"
#include "harness/hunt/finding.h"

namespace fuzz2048 {

struct Marking {
    Marks marks;
    std::optional<Observation> first_failure = std::nullopt;
    Remark warning = {};
};

Marking mark(Examiner& examiner, const std::vector<Case>& boards);

}  // namespace fuzz2048
