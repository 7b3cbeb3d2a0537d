/// Supervises libFuzzer processes. What they find goes straight to disk, so a kill loses nothing.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "tool/jobs/fuzz/monitor.h"
#include "tool/os/process.h"

namespace fuzz2048 {

/// The name of an engine's target starts with this.
constexpr std::string_view kEngineTargetPrefix = "engine-";

struct Target {
    std::string name;              ///< of its corpus folder
    std::optional<Domain> domain;  ///< what its inputs decode to; none if they are text
    int time_share;                ///< its weight among the targets of a campaign, under --time
    int run_share;                 ///< and under --runs
    int max_bytes;
    int timeout_seconds;
    Path binary = {};
    Words environment = sanitizer_environment();
    std::optional<Sandbox> sandbox = std::nullopt;
    std::optional<Path> first_corpus = {};  ///< comes with fuzz2048, and is only read
    std::optional<Path> dictionary = {};

    /// The target then writes each input that it gets wrong to `pending`, and goes on.
    Command command(const Words& arguments, const Path& pending) const;
};

struct TargetFigures {
    std::uint64_t executions = 0;
    std::uint64_t moves = 0;        ///< where the target counts them
    std::uint64_t first_edges = 0;  ///< of the corpus that it started from
    std::uint64_t edges = 0;
    std::uint64_t all_edges = 0;
    std::uint64_t corpus = 0;
    int crashes = 0;

    /// Adds those of another process.
    void add(const TargetFigures& other);
};

using FiguresByTarget = std::map<std::string, TargetFigures>;

/// Looks into an input that a target crashed on or reported. If it returns true, that is deleted.
using Triage = std::function<bool(const Target&, const Path& artifact)>;

/// A timeout or lack of memory that does not come again was the machine's doing, or a leak's.
inline bool may_not_repeat(const Path& artifact) {
    const std::string name = artifact.filename();
    return name.starts_with("timeout-") || name.starts_with("oom-");
}

/// A target that has crashed this often is given up: the same crash blocks every restart.
constexpr int kMaxCrashes = 4;

/// `subject` keeps the untriaged inputs of one subject apart from another's.
FiguresByTarget run_targets(const std::vector<Target>& targets, const std::string& subject,
                            const RunOptions& options, const Deadline& deadline,
                            const Triage& triage, Monitor& monitor);

/// Adds the figures, and what they come to in words.
void summarize(const FiguresByTarget& figures, Outcome& outcome);

}  // namespace fuzz2048
