/// Checks every board, or every line, of a size over a few tile values.
#pragma once

#include "tool/jobs/options.h"
#include "tool/jobs/sweep/space.h"

namespace fuzz2048 {

/// Goes on from where an earlier sweep of the same space, by the same build, stopped.
Outcome sweep(const SweepSpace& space, const RunOptions& options);

}  // namespace fuzz2048
