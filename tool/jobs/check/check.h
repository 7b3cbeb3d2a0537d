/// Looks for the smallest board on which somebody's solution fails.
#pragma once

#include "tool/jobs/check/candidate.h"
#include "tool/jobs/options.h"

namespace fuzz2048 {

/// Where a check's boards come from.
struct BoardChoice {
    std::optional<std::vector<Case>> own = std::nullopt;  ///< the user's; no others are tried
    /// The boards of a class depend on nothing but the seed and the budget that the user gave.
    bool is_in_class = false;
    std::vector<int> lines = {};  ///< of the first of its own, in their file
    /// Tried before all others. The figure `last_failure_passes` tells how it went.
    std::optional<Case> last_failure = std::nullopt;
    bool gives_marks = false;
    /// With no budget, and outside a class, fresh boards follow the suite up to either of these.
    std::uint64_t usual_runs = 10'000;
    double usual_seconds = RunOptions::kUsualSeconds;

    /// They depend on no seed and no budget.
    std::vector<Case> to_mark(const Problem& problem) const;
};

/// Throws an Error if the solution cannot be built or run.
Outcome check(const Solution& solution, const Judging& judging, const BoardChoice& boards,
              const RunOptions& options);

}  // namespace fuzz2048
