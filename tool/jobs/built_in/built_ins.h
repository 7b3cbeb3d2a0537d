/// Failures of the built-in implementations and planted faults, whoever comes across them.
#pragma once

#include <map>

#include "harness/compare/cross_check.h"
#include "tool/jobs/fuzz/libfuzzer.h"
#include "tool/jobs/job.h"

namespace fuzz2048 {

/// The libFuzzer targets `move`, `solve`, `reader` and `parsers`, or those that the user chose.
std::vector<Target> built_in_targets(const Source& source);
/// The target that a finding broke, if that is its failure.
std::optional<Target> target_broken_by(const Finding& finding, const Source& source);

/// Keeps one hunt for each subject that fails.
class BuiltInHunts {
  public:
    BuiltInHunts(Job& job, Goal goal, const Budget& budget = {});

    const Subjects& subjects() const { return subjects_; }
    const Budget& budget() const { return plan_.budget; }

    /// Compares all subjects, with every invariant. Returns whether any fails.
    bool examine(const Case& questions);
    /// Returns whether an input of `target` fails. The target first runs it in a process of its
    /// own, so that we survive a crash.
    bool replay(const Target& target, const std::string& bytes);
    /// Nothing in an artifact says which target wrote it, so this tries them all.
    bool replay_anywhere(const std::string& bytes);
    /// Puts a finding to the subjects again, through its fuzz target if it broke that.
    bool recheck(const Finding& finding);
    void finish();

  private:
    Hunt& hunt_for(Subject& subject, const Domain& domain);
    void consider(Subject& subject, Observation failure);
    bool breaks(const Target& target, const std::string& bytes);

    Job& job_;
    Plan plan_;
    Subjects subjects_;
    std::map<std::string, FunctionSubject> targets_;
    std::map<std::string, Hunt> hunts_;
};

/// Our own implementations, with the fault that the user may have planted among them.
class TestedBuiltIns final : public TestedCode {
  public:
    explicit TestedBuiltIns(const Source& source) : source_(source) {}

    void search(Job& job) override;
    void replay(Job& job, Replay& replay) override;
    void explain(Job& job) override;
    std::string debug(const Finding& finding, const RunOptions& options) override;

  private:
    const Source& source_;
};

}  // namespace fuzz2048
