/// Replays what depends on an engine's own dice: from its seed, or else by hunting for it again.
#pragma once

#include "tool/jobs/collector.h"
#include "tool/jobs/fuzz/engine_rig.h"
#include "tool/jobs/replay/replay_file.h"

namespace fuzz2048 {

/// Whether the file is a finding from whole games or from the dice.
bool needs_hunt(const ReplayFile& file);

/// Both take those of `files` that need it. `declared` adds conventions to the stored rules.
void hunt_again(const std::vector<ReplayFile>& files, EngineRig& rig, const Rules& declared,
                const RunOptions& options, Collector& collector);
void hunt_again(const std::vector<ReplayFile>& files, const std::string& plant,
                const RunOptions& options, Collector& collector);

}  // namespace fuzz2048
