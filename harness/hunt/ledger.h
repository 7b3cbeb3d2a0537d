/// Where hunts leave what they find.
#pragma once

#include "harness/hunt/finding.h"

namespace fuzz2048 {

/// This one keeps it in memory.
class Ledger {
  public:
    Ledger() = default;
    Ledger(const Ledger&) = delete;
    Ledger& operator=(const Ledger&) = delete;
    virtual ~Ledger() = default;

    /// Told of a failure as soon as it is confirmed, before the slow part.
    virtual void hold(const Finding&) {}
    virtual void keep(Finding finding) { outcome_.add(std::move(finding)); }

    Outcome& outcome() { return outcome_; }

  private:
    Outcome outcome_;
};

}  // namespace fuzz2048
