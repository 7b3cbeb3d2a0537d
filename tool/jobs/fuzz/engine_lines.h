/// Lists the lines of an engine that ran in a wrong move, from the coverage of that one move.
#pragma once

#include "tool/jobs/collector.h"
#include "tool/subjects/engine/engine_build.h"

namespace fuzz2048 {

/// Gives each finding that can be put again a sighting for each file, or says why it has none.
void list_lines_of_wrong_moves(const EngineSource& source, const Domain& domain,
                               const RunOptions& options, Collector& collector);

}  // namespace fuzz2048
