/// Judges a record of played moves, with no engine at hand.
#pragma once

#include "tool/jobs/job.h"

namespace fuzz2048 {

/// A run is a step.
Outcome audit(const Source& record, const RunOptions& options);

enum class Likeness : std::uint8_t {
    None,
    Possible,  ///< it is a board file too: boards with a direction each, and then one without
    Sure,      ///< only a record names its moves that way
};
Likeness likeness_to_record(const Path& path);

}  // namespace fuzz2048
