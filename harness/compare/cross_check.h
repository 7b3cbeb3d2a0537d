/// Checks subjects that run in this process against the specification and every invariant.
/// The fuzz targets, `sweep` and `repro` all come through here.
#pragma once

#include <vector>

#include "harness/compare/compare.h"
#include "harness/run/implementations.h"

namespace fuzz2048 {

/// The subjects that fail, each with its run.
using FailedRuns = std::vector<std::pair<Subject*, Observation>>;

/// Throws an Error if the specification itself breaks an invariant, since nothing could then be
/// judged.
FailedRuns cross_check(const Subjects& subjects, const Case& questions);

/// The invariants of whole move or search functions that `subject` breaks around `question`.
/// Every question put to it on the way is added to `asked`.
std::vector<std::string> broken_laws(Subject& subject, const Question& question, Case& asked);

/// If a subject breaks such an invariant, this finds a question that it answers wrongly.
FailedRuns cross_check_laws(const Subjects& subjects, const Question& question);

/// A wrong move that the search of `question` could have met: the cause, rather than its effect.
std::optional<Case> wrong_move_within(Subject& subject, const Question& question);

}  // namespace fuzz2048
