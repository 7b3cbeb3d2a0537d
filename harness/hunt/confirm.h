/// Whether a failure happens again in a fresh run.
#pragma once

#include "harness/compare/examiner.h"

namespace fuzz2048 {

struct Confirmation {
    enum class Result : std::uint8_t {
        Confirmed,
        Flaky,        ///< fresh runs differ from each other
        NotRepeated,  ///< it came from a reused process or near a limit, and a fresh run differs
    };

    Result result;
    /// The failure to go on with, or else the fresh run that did not repeat it.
    Observation seen;
};

Confirmation confirm(Examiner& examiner, const Observation& failure);

/// The breakdown of a subject that gave these two replies to one case.
Reply flaky_reply(const Reply& one, const Reply& other);

}  // namespace fuzz2048
