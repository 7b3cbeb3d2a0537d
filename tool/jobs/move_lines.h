/// Lists the lines that ran in a wrong move, from counts of lines. It serves engines and the
/// built-in implementations; a program is watched instead.
#pragma once

#include "tool/jobs/job.h"
#include "tool/subjects/coverage.h"

namespace fuzz2048 {

/// Moves that the subject makes rightly, for comparing with a wrong one.
Case right_moves_of(Subject& subject, const Domain& domain, const Deadline& deadline);

LineCountsByFile counted_between(LineCountsByFile before, LineCountsByFile after);

/// Lists the lines that `file` gives as covered, for the finding's move.
Sighting sighting_in(const CoveredFile& file, const Finding& finding);

/// Gives the first few of the job's wrong moves that `is_wanted` their sightings. An Error of
/// `sightings_of` becomes the reason why nothing is shown.
void list_lines(Job& job, const std::function<bool(const Finding&)>& is_wanted,
                const std::function<std::vector<Sighting>(const Finding&)>& sightings_of);

}  // namespace fuzz2048
