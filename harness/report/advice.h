/// What is wrong and what to try, in the sentences with which a report begins.
#pragma once

#include "harness/report/blocks.h"

namespace fuzz2048 {

/// `sighting` is what its program was seen to do, or null.
Blocks advice_on(const Finding& finding, const Sighting* sighting);

/// What a name rests on, and the directions that it affects.
Remarks evidence_of(const Diagnosis& diagnosis);

}  // namespace fuzz2048
