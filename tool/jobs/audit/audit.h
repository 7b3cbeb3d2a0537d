/// Judges a record of played moves, with no engine at hand.
#pragma once

#include "tool/jobs/job.h"

namespace fuzz2048 {

/// `--runs` counts the record's moves.
Outcome audit(const Source& record, const RunOptions& options);

enum class IsRecord : std::uint8_t {
    No,
    Maybe,  ///< it is a board file too: boards with a direction each, and then one without
    Yes,    ///< only a record names its moves that way
};
IsRecord is_record(const Path& path);

}  // namespace fuzz2048
