/// What every run that looks for failures is given.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "harness/generate/suite.h"
#include "harness/hunt/hunt.h"
#include "tool/os/files.h"

namespace fuzz2048 {

constexpr double kUsualSeconds = 10;

/// Part `index` of `count`, from 1.
struct Shard {
    int index = 1;
    int count = 1;

    /// Reads "2/8".
    static Shard parse(std::string_view text);
    /// Reads the name of a shard's folder, "2-of-8".
    static std::optional<Shard> of_folder(const Path& folder);
    std::string folder_name() const;
};

/// Where the boards for a program come from.
struct BoardChoice {
    std::optional<std::vector<Case>> own = std::nullopt;  ///< the user's; no others are tried
    std::vector<int> lines = {};  ///< where the user's boards start in their file
    /// The boards of a class depend on nothing but the seed and the budget that the user gave.
    bool is_in_class = false;
    bool gives_marks = false;
    /// Tried before all others. The figure `last_failure_passes` tells how it went.
    std::optional<Case> last_failure = std::nullopt;
    /// With no budget, and outside a class, fresh boards follow the suite up to either of these.
    std::uint64_t usual_runs = 10'000;
    double usual_seconds = kUsualSeconds;

    /// The boards that give marks depend on no seed and no budget.
    std::vector<Case> to_mark(const Problem& problem) const {
        return own ? *own : full_suite_for(problem);
    }
};

struct RunOptions {
    std::uint64_t seed = 0;
    std::optional<double> seconds = std::nullopt;
    std::optional<std::uint64_t> runs = std::nullopt;
    int jobs = 1;
    bool watches = true;  ///< a program or an engine that fails
    bool measures_coverage = false;
    BoardChoice boards = {};
    Path out = "fuzz2048-out";
    std::optional<Shard> shard = std::nullopt;
    std::string command = "fuzz2048";  ///< how the user starts this tool

    /// A notice stays on the screen, and the next line of progress replaces the last.
    std::function<void(const Remark&)> notice = [](const Remark&) {};
    std::function<void(const Remark&)> progress = [](const Remark&) {};
    /// Like `progress`, for a count that changes many times a second.
    std::function<void(const Remark&)> frequent_progress = [](const Remark&) {};
    std::function<void(const Finding&)> on_failure = [](const Finding&) {};
    /// Is called once all that is left is to watch the program.
    std::function<void(const Outcome&)> on_verdict = [](const Outcome&) {};
    /// Is told now and then how a campaign stands. It is null if nobody looks.
    std::function<void(const Outcome&)> on_snapshot = {};

    /// With `runs` alone no clock is read, so that the run repeats exactly.
    bool is_timed() const { return seconds || !runs; }
    /// Starts the clock.
    Budget budget() const {
        if (seconds) return Budget(*seconds, Clock::Wall);
        return runs ? Budget() : Budget(kUsualSeconds);
    }

    /// The only folder that this run writes in.
    Path own_folder() const { return shard ? out / "shards" / shard->folder_name() : out; }
    /// Differs from shard to shard.
    std::uint64_t own_seed() const;
};

}  // namespace fuzz2048
