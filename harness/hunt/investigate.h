/// From a failure that has been confirmed to a finding: shrink, diagnose, and confirm again.
#pragma once

#include "harness/hunt/confirm.h"
#include "harness/hunt/finding.h"

namespace fuzz2048 {

struct InvestigationSettings {
    const Profile& subject;
    Symptom symptom;  ///< what shrinking keeps
    std::uint64_t seed;
    Deadline deadline;
};

/// The finding as it was confirmed, with no further run.
Finding unshrunk_finding(const Confirmation& confirmation, const Profile& subject);

/// Gives nothing if the smallest case came from a reused process, and a fresh run differs on it.
std::optional<Finding> investigate(Examiner& examiner, const Confirmation& confirmation,
                                   const InvestigationSettings& settings);

}  // namespace fuzz2048
