/// The groups of flags that several verbs take, and the values that the library gets from them.
#pragma once

#include "tool/cli/reporter.h"
#include "tool/jobs/options.h"
#include "tool/languages/source.h"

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

/// The flags of every verb that looks for failures.
class RunFlags {
  public:
    RunFlags(Flags& flags, Reporter& reporter);
    void declare_time(Flags& flags, std::string help);
    void declare_shard(Flags& flags);
    void declare_no_watch(Flags& flags);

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
    bool no_watch_ = false;
};

void declare_problem(Flags& flags, std::string& name);
/// The default, if the name is empty.
const Problem& chosen_problem(const std::string& name);

void declare_no_sandbox(Flags& flags, bool& is_trusted);
/// Throws an Error if a class is to be confined, and the kernel cannot do that.
void require_sandbox_for_class(const Source& source, const std::string& path);
/// A single program runs even in a weak sandbox, after this warning.
void warn_of_weak_sandbox(const Source& source, const Reporter& reporter);

/// `domain` with the sizes in `text`, "4" or "2-8", which must lie within `least` and `most`.
Domain with_sizes(Domain domain, std::string_view text, int least, int most);

}  // namespace fuzz2048
