/// Supervises libFuzzer processes. All that they find goes straight to disk, so a kill loses
/// nothing.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "tool/jobs/options.h"
#include "tool/os/process.h"
#include "tool/store/timeline.h"

namespace fuzz2048 {

struct Target {
    std::string name;  ///< of its corpus folder
    Path binary;
    std::optional<Domain> domain;  ///< what its inputs decode to; none if they are text
    Words environment;
    std::vector<std::string> seeds;
    int time_share;  ///< its weight among the targets of a campaign, under --time
    int run_share;   ///< and under --runs
    int max_bytes;
    int timeout_seconds;
    std::optional<Sandbox> sandbox = std::nullopt;
    std::optional<Path> first_corpus =
        std::nullopt;  ///< that comes with fuzz2048, and is only read
    std::optional<Path> dictionary = std::nullopt;
};

struct TargetFigures {
    std::uint64_t executions = 0;
    std::uint64_t moves = 0;  ///< where the target counts them
    std::uint64_t edges = 0;
    std::uint64_t all_edges = 0;
    std::uint64_t corpus = 0;
    int crashes = 0;

    /// Adds those of another process.
    void add(const TargetFigures& other);
};

using FiguresByTarget = std::map<std::string, TargetFigures>;

/// An input that a target crashed on or reported. It is deleted once this returns true.
using Triage = std::function<bool(const Target&, const Path& artifact)>;

/// A timeout or lack of memory that does not come again was the machine's doing, or a leak's.
inline bool may_not_repeat(const Path& artifact) {
    const std::string name = artifact.filename();
    return name.starts_with("timeout-") || name.starts_with("oom-");
}

/// A target that has crashed this often is given up: the same crash blocks every restart.
constexpr int kMaxCrashes = 4;

/// Gets the executions and the edges so far, many times a second.
using OnProgress = std::function<void(std::uint64_t, const Edges&)>;

/// `label` keeps the untriaged inputs of one subject apart from another's.
FiguresByTarget run_targets(const std::vector<Target>& targets, const std::string& label,
                            const RunOptions& options, const Deadline& deadline,
                            const Triage& triage, const OnProgress& on_progress);

/// Adds the figures, and what they come to in words.
void summarize(const FiguresByTarget& figures, Outcome& outcome);

}  // namespace fuzz2048
