/// Looks for the smallest board on which somebody's solution fails.
#pragma once

#include "tool/jobs/check/candidate.h"
#include "tool/jobs/options.h"

namespace fuzz2048 {

/// Where a check's boards come from.
struct BoardChoice {
    std::optional<std::vector<Case>> own = std::nullopt;  ///< the user's; no others are tried
    /// Set if several programs are checked, which then all get the same boards. These are what
    /// was stored before the first began.
    std::optional<std::vector<Finding>> before_class = std::nullopt;
    std::vector<int> lines = {};  ///< of the first of its own, in their file
    /// Tried before all others. The figure `last_failure_passes` tells how it went.
    std::optional<Case> last_failure = std::nullopt;
    bool gives_marks = false;

    /// They depend on no seed and no budget.
    std::vector<Case> to_mark(const Problem& problem) const;
};

/// Throws an Error if the solution cannot be built or run.
Outcome check(const Solution& solution, const Judging& judging, const BoardChoice& boards,
              const RunOptions& options);

}  // namespace fuzz2048
