/// From what was observed to the facts of a finding.
#pragma once

#include "harness/hunt/finding.h"

namespace fuzz2048 {

/// Describes the failure without a further run. Throws an Error if the specification gives the very
/// answer that `fast` called wrong.
Finding describe(const Observation& failure, const Profile& subject);

/// The last step of `steps`, which are from one game.
Finding describe_step(const Observation& steps, const Profile& subject);
Finding describe_start(Shape shape, const Reply& reply, const Mismatch& mismatch,
                       const Profile& subject);

}  // namespace fuzz2048
