/// Turns the wrong answers of built-in implementations into findings, whoever comes across them.
#pragma once

#include <map>

#include "harness/compare/cross_check.h"
#include "harness/hunt/hunt.h"

namespace fuzz2048 {

/// Keeps one hunt for each subject that fails.
class ImplementationHunts {
  public:
    ImplementationHunts(Subjects subjects, Plan plan, Ledger& ledger)
        : subjects_(std::move(subjects)), plan_(std::move(plan)), ledger_(ledger) {}

    const Subjects& subjects() const { return subjects_; }
    const Plan& plan() const { return plan_; }

    /// Compares all subjects, with every invariant. Returns whether any fails.
    bool examine(const Case& questions);
    /// The hunt that takes a failure of `subject` on a case like this one.
    Hunt& hunt_for(Subject& subject, const Case& questions);
    void finish();

  private:
    void consider(Subject& subject, Observation failure);

    Subjects subjects_;
    Plan plan_;
    Ledger& ledger_;
    std::map<std::string, Hunt> hunts_;
};

}  // namespace fuzz2048
