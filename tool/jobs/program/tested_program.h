/// Somebody's solution to a judge's problem: built, and repaired where it needs local files.
#pragma once

#include <future>

#include "tool/jobs/job.h"
#include "tool/subjects/program/program.h"
#include "tool/watch/watched_program.h"

namespace fuzz2048 {

class TestedProgram final : public TestedCode {
  public:
    TestedProgram(Source source, int jobs);

    void search(Job& job) override;
    void replay(Job& job, Replay& replay) override;
    void explain(Job& job) override;
    std::string debug(const Finding& finding, const RunOptions& options) override;

    Program& program() const { return *program_; }
    const Limits& limits() const { return program_->build().limits; }
    /// A failure that was met while looking for a repair, and that none mended.
    const std::optional<Observation>& early_failure() const { return early_failure_; }

    /// Null if the language has no sanitizers. Throws an Error if it does not build with them.
    std::unique_ptr<Program> sanitized_copy() const;
    /// Starts the build of `watched_copy` on another thread.
    void prepare_to_watch();
    /// Each of its runs gets `seconds`. Throws an Unwatchable that says why there is none.
    std::unique_ptr<WatchedProgram> watched_copy(double seconds) const;

    /// Adds what was tolerated, as warnings and notes, or under --strict as a failure too.
    void report_tolerated(Job& job, Goal goal) const;

  private:
    std::unique_ptr<Program> program_from(const Source& source) const;
    /// The build runs beside the hunt, since it is needed last.
    void start_sanitized_build();
    void build_or_bring_companions();
    void repair();
    Build build_to_watch() const;

    Source source_;  ///< with the repairs that it has needed
    int jobs_;
    std::unique_ptr<Program> program_;
    std::shared_future<std::optional<Build>> sanitized_;
    std::optional<Observation> early_failure_;
    std::shared_future<Build> watched_;
};

/// A subject that fails only where a sanitizer reports. Its answers and limits count for nothing.
std::unique_ptr<Subject> sanitizer_reports_of(const std::shared_ptr<Program>& sanitized);

// Right answers can hide undefined behaviour and extra lines of output. Each of these has a hunt of
// its own, so that the hunt for a wrong answer goes on past them.

/// Runs the job's failing boards, or else the cases that were `tried`. Throws an Error if the
/// program cannot be built or started with sanitizers.
void look_for_undefined_behaviour(const TestedProgram& tested, const std::vector<Case>& tried,
                                  const Plan& plan, Job& job);

/// Makes a finding of the extra lines that the program has printed so far, if it has.
void pursue_extra_lines(Program& program, const Plan& plan, Job& job);

constexpr bool can_be_watched(Kind kind) {
    return is_wrong_result(kind) || kind == Kind::RuntimeError || kind == Kind::TimeLimit;
}

/// Watches the finding's boards again, and gives a fault of a sort that it showed, if one is left.
/// Throws an Unwatchable if that cannot be told.
std::optional<Sighting> seen_again(const Finding& stored, const TestedProgram& tested,
                                   const Job& job);

}  // namespace fuzz2048
