/// Supervises libFuzzer processes. All that they find goes straight to disk, so a kill loses
/// nothing.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "tool/jobs/options.h"
#include "tool/os/process.h"

namespace fuzz2048 {

struct Target {
    std::string name;  ///< of its corpus folder
    Path binary;
    std::optional<Domain> domain;  ///< what its inputs decode to; none if they are text
    Words environment;
    std::vector<std::string> seeds;
    int time_share;  ///< percent of --time
    int run_share;   ///< percent of --runs
    int max_bytes;
    int timeout_seconds;
    std::optional<Sandbox> sandbox = std::nullopt;
};

struct TargetFigures {
    std::uint64_t executions = 0;
    std::uint64_t moves = 0;  ///< where the target counts them
    std::uint64_t edges = 0;
    std::uint64_t corpus = 0;
    int crashes = 0;
};

/// An input that a target crashed on or reported. It is deleted once this returns true.
using Triage = std::function<bool(const Target&, const Path& artifact)>;

/// A timeout or lack of memory that does not come again was the machine's doing, or a leak's.
inline bool may_not_repeat(const Path& artifact) {
    const std::string name = artifact.filename();
    return name.starts_with("timeout-") || name.starts_with("oom-");
}

/// A target that has crashed this often is given up: the same crash blocks every restart.
constexpr int kMaxCrashes = 4;

/// `label` keeps the untriaged inputs of one subject apart from another's.
std::map<std::string, TargetFigures> run_targets(const std::vector<Target>& targets,
                                                 const std::string& label,
                                                 const RunOptions& options,
                                                 const Deadline& deadline, const Triage& triage);

/// Adds the figures, and what they come to in words.
void summarize(const std::map<std::string, TargetFigures>& figures, Outcome& outcome);

}  // namespace fuzz2048
