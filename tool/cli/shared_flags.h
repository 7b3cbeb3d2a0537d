/// The groups of flags that several verbs take, and the values that the library gets from them.
#pragma once

#include "tool/cli/reporter.h"
#include "tool/jobs/check/candidate.h"
#include "tool/jobs/options.h"

namespace fuzz2048 {

struct SeedFlag {
    explicit SeedFlag(Flags& flags);
    std::uint64_t value() const;

    std::optional<std::uint64_t> given;
};

struct JobsFlag {
    explicit JobsFlag(Flags& flags);

    int value;
};

struct SandboxFlag {
    explicit SandboxFlag(Flags& flags);

    /// Throws an Error if a class is to be confined, and the kernel cannot do that.
    void require_for_class(const Path& path) const;
    /// A single program runs even in a weak sandbox, after this warning.
    void warn_if_weak(const Reporter& reporter) const;

    bool is_off = false;
};

struct ProblemFlag {
    explicit ProblemFlag(Flags& flags);
    const Problem& value() const;

    std::string name;
};

/// Of every verb that looks for failures.
class RunFlags {
  public:
    RunFlags(Flags& flags, Reporter& reporter);
    void declare_time(Flags& flags, std::string help);
    void declare_shard(Flags& flags);

    /// From here on Ctrl-C ends the run in good order; a second one ends it at once.
    RunOptions start() const;
    bool has_seed() const { return seed_.given.has_value(); }

  private:
    Reporter& reporter_;
    SeedFlag seed_;
    JobsFlag jobs_;
    std::optional<double> time_;
    std::optional<std::uint64_t> runs_;
    std::string out_;
    std::string shard_;
};

struct ProgramFlags {
    explicit ProgramFlags(Flags& flags);
    Solution solution(const Path& path, std::optional<double> time_limit,
                      const SandboxFlag& sandbox) const;
    Strictness strictness() const;

    ProblemFlag problem;
    std::string command;
    std::string language;
    bool strict = false;
    bool lenient = false;
    bool no_watch = false;
    std::optional<int> memory_limit;
};

void declare_plant(Flags& flags, std::string& plant);
void declare_time_limit(Flags& flags, std::optional<double>& seconds);

/// `domain` with the sizes in `text`, "4" or "2-8", which must lie within `least` and `most`.
Domain with_sizes(Domain domain, std::string_view text, int least, int most);

}  // namespace fuzz2048
