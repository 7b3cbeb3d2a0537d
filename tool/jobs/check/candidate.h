/// A solution made ready to judge: built, with its local habits repaired, and with a twin under
/// sanitizers where its language has them.
#pragma once

#include <future>

#include "harness/hunt/finding.h"
#include "tool/subjects/program/program.h"
#include "tool/watch/recorders/watched_program.h"

namespace fuzz2048 {

/// What counts as a failure besides a wrong answer, a crash and a limit.
enum class Strictness : std::uint8_t {
    Lenient,  ///< nothing
    Usual,    ///< what the program does wrong: extra lines of output, and undefined behaviour
    Strict,   ///< also how its file was saved, where the judge would reject that
};

struct Judging {
    const Problem* problem = &problems().front();
    Strictness strictness = Strictness::Usual;
};

Profile profile_of(const Solution& solution, const Judging& judging);

class Candidate {
  public:
    Candidate(const Solution& solution, const Judging& judging, int jobs);

    Program& program() { return *program_; }
    const Limits& limits() const { return program_->build().limits; }
    /// A failure that was met while looking for a repair, and that none mended.
    const std::optional<Observation>& early_failure() const { return early_failure_; }

    /// Null if the language has no sanitizers. Throws an Error if it does not build with them.
    std::unique_ptr<Program> sanitized_twin() const;
    Build build_to_debug(bool sanitizes) const;
    /// Starts the build of `watched_twin` on another thread.
    void prepare_to_watch();
    /// Each of its runs gets `seconds`. Throws an Unwatchable that says why there is none.
    std::unique_ptr<WatchedProgram> watched_twin(double seconds) const;

    /// If the judging is strict, a subject that fails as the judge would fail this source;
    /// otherwise null.
    std::unique_ptr<Subject> as_the_judge_takes_it() const;
    /// Whether a finding is of that subject, which never runs the program.
    static bool is_rejection(const Finding& finding);
    /// Adds what was tolerated, as warnings and notes.
    void add_habits(Outcome& outcome) const;

    /// Another problem whose sample the program answers rightly.
    const Problem* better_problem() const;

  private:
    std::unique_ptr<Program> program_with(const BuildOptions& options) const;
    /// It is needed last, so the hunt does not wait for it.
    void start_twin(BuildOptions options);
    bool build_both(const BuildOptions& options);
    void build_or_bring_companions();
    [[noreturn]] void blame(const BuildFailure& failure, const BuildOptions& options) const;
    void repair();
    Build recording_build() const;

    const Solution& solution_;
    Judging judging_;
    int jobs_;
    BuildOptions options_;
    std::unique_ptr<Program> program_;
    std::shared_future<std::optional<Build>> sanitized_;
    std::optional<Observation> early_failure_;
    std::shared_future<Build> recording_;
};

}  // namespace fuzz2048
