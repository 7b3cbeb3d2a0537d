/// What every run that looks for failures is given.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "harness/hunt/hunt.h"
#include "tool/os/files.h"

namespace fuzz2048 {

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

struct RunOptions {
    std::uint64_t seed = 0;
    std::optional<double> seconds = std::nullopt;
    std::optional<std::uint64_t> runs = std::nullopt;
    int jobs = 1;
    bool watches = true;  ///< a program or an engine that fails
    Path out = "fuzz2048-out";
    std::optional<Shard> shard = std::nullopt;
    std::string command = "fuzz2048";  ///< how the user starts this tool

    /// A line that stays, and one that the next replaces.
    std::function<void(const Remark&)> notice = [](const Remark&) {};
    std::function<void(const Remark&)> progress = [](const Remark&) {};
    std::function<void(const Finding&)> on_failure = [](const Finding&) {};
    /// Told when all that is left is to watch the program.
    std::function<void(const Outcome&)> on_verdict = [](const Outcome&) {};
    /// Told now and then how a campaign stands. Null if nobody looks.
    std::function<void(const Outcome&)> on_snapshot = {};

    static constexpr double kUsualSeconds = 10;

    /// With `runs` alone no clock is read, so that the run repeats exactly.
    bool is_timed() const { return seconds || !runs; }
    /// Starts the clock.
    Budget budget() const {
        if (seconds) return Budget(*seconds, Clock::Wall);
        return runs ? Budget() : Budget(kUsualSeconds);
    }
    Plan plan_for(Profile subject, Goal goal, const Budget& budget) const {
        subject.command = command;
        return {std::move(subject), goal, budget, seed, jobs};
    }

    /// The only folder that this run writes in.
    Path own_folder() const { return shard ? out / "shards" / shard->folder_name() : out; }
    /// Differs from shard to shard.
    std::uint64_t own_seed() const;
};

/// For one of several subjects, whose trouble must not stop the rest. `obstacle` may be empty.
Outcome outcome_or_error(const std::string& subject, const Remark& obstacle,
                         const RunOptions& options, const std::function<Outcome()>& run);

}  // namespace fuzz2048
