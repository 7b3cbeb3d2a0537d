/// Replays what depends on an engine's own dice: from its seed, or else by hunting for it again.
#pragma once

#include "tool/jobs/engine/tested_engine.h"
#include "tool/jobs/replay/replay_file.h"

namespace fuzz2048 {

/// Whether the file is a finding from whole games or from the dice.
bool needs_hunt(const ReplayFile& file);

/// Both take those of `files` that need it. The second plays the job's planted fault.
void hunt_again(const std::vector<ReplayFile>& files, TestedEngine& tested, Job& job);
void hunt_again(const std::vector<ReplayFile>& files, Job& job);

}  // namespace fuzz2048
