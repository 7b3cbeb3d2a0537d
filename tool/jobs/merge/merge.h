/// Shards: recording that one ran, and combining all that ran in a shared folder.
#pragma once

#include <functional>

#include "tool/jobs/options.h"

namespace fuzz2048 {

/// Runs a campaign. If it is a shard, records that it started, and then that it finished.
Outcome as_shard(const std::string& parameters, const RunOptions& options,
                 const std::function<Outcome()>& campaign);

/// Gathers the shards' corpora and findings in `options.out`, and leaves the shards as they are.
/// A shard that is missing or unfinished makes the outcome an error.
Outcome merge(const RunOptions& options);

}  // namespace fuzz2048
