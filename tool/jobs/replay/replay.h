/// Replays stored findings, board files and libFuzzer inputs, as they are and without shrinking.
#pragma once

#include "tool/jobs/check/candidate.h"
#include "tool/jobs/options.h"
#include "tool/jobs/replay/replay_file.h"
#include "tool/subjects/engine/engine_build.h"

namespace fuzz2048 {

Outcome replay_built_ins(const std::vector<ReplayFile>& files, const std::string& plant,
                         const RunOptions& options);
Outcome replay_program(const std::vector<ReplayFile>& files, const Solution& solution,
                       const Judging& judging, const RunOptions& options);
Outcome replay_engine(const std::vector<ReplayFile>& files, const EngineSource& source,
                      const Domain& domain, const RunOptions& options);

}  // namespace fuzz2048
