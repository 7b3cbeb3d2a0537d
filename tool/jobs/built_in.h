/// Failures of the built-in implementations and planted faults, whoever comes across them.
#pragma once

#include <map>

#include "harness/compare/cross_check.h"
#include "tool/jobs/fuzz/libfuzzer.h"

namespace fuzz2048 {

/// The libFuzzer targets `move`, `solve` and `reader`.
std::vector<Target> built_in_targets(const std::string& plant);

/// What the outcome of a run on the built-in implementations is called.
std::string built_ins_name(const std::string& plant);

/// Keeps one hunt for each subject that fails.
class BuiltIns {
  public:
    BuiltIns(const std::string& plant, const RunOptions& options, Goal goal, Ledger& ledger);

    const Subjects& subjects() const { return subjects_; }
    const Budget& budget() const { return plan_.budget; }

    /// Compares all subjects, with every invariant. Returns whether any fails.
    bool examine(const Case& questions);
    /// An artifact or a corpus input of `target`, which it runs in a process of its own first, so
    /// that a crash can be survived. Returns whether it fails.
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

    std::string plant_;
    Plan plan_;
    Ledger& ledger_;
    Subjects subjects_;
    std::map<std::string, std::unique_ptr<Subject>> targets_;
    std::map<std::string, Hunt> hunts_;
};

}  // namespace fuzz2048
