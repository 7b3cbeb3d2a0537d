/// What a report shows of a subject's findings, and in which order.
#pragma once

#include "harness/report/blocks.h"

namespace fuzz2048 {

/// One fault in full, and a line for each other.
struct Story {
    struct OtherFault {
        Remark summary;
        Blocks blocks;  ///< in full
    };

    Remark headline;
    Blocks main = {};      ///< what is wrong and what to try, the picture, and the lines
    Blocks evidence = {};  ///< for a reader who asks
    std::vector<OtherFault> others = {};
    Blocks ending = {};
};

/// One for each subject that has a finding. The first is that of `leading_finding`.
std::vector<Story> stories_of(const Outcome& outcome, Locale locale);

Blocks example_blocks(const Fault& fault, const Style& style);

}  // namespace fuzz2048
