/// How searching and shrinking share the time, so that the first fault cannot starve the second.
#pragma once

#include <algorithm>

#include "board/helpers/deadline.h"

namespace fuzz2048 {

/// The search ends after the time allowed, and shrinking after half as much again. Until the search
/// ends, shrinking may take up to half of it. A default Budget has no end, and reads no clock.
class Budget {
  public:
    /// However long the run, one failure is not shrunk for longer than this at a go.
    static constexpr double kMostSecondsToShrink = 10;

    Budget() = default;
    explicit Budget(double seconds, Clock clock = Clock::Work)
        : search_(seconds, clock), end_(1.5 * seconds, clock), seconds_to_shrink_(seconds / 2) {}

    /// For a search that ends by itself. Each failure still gets only the usual time to shrink.
    static Budget for_shrinking_only() {
        Budget budget;
        budget.end_ = Deadline(std::numeric_limits<double>::max());
        return budget;
    }

    /// For results that must be the same in every run. Counts end the shrinking, and the clock only
    /// ends one that takes far longer than usual.
    static Budget repeatable() {
        Budget budget;
        budget.is_repeatable_ = true;
        return budget;
    }

    const Deadline& search() const { return search_; }
    const Deadline& end() const { return end_; }

    /// For shrinking a failure while the search waits. Each gets half of the time left for that.
    Deadline deadline_during_search() const {
        if (!search_.ever_comes()) return deadline_after_search(1);
        return search_.within(std::min(seconds_to_shrink_ / 2, kMostSecondsToShrink));
    }
    void spend(double seconds) { seconds_to_shrink_ -= seconds; }

    /// For shrinking one of `failures` once the search is over.
    Deadline deadline_after_search(std::size_t failures) const {
        if (is_repeatable_) return Deadline::as_last_resort(3 * kMostSecondsToShrink);
        return end_.within(std::min(end_.seconds_left() / static_cast<double>(failures),
                                    std::max(seconds_to_shrink_, kMostSecondsToShrink)));
    }

  private:
    Deadline search_;
    Deadline end_;
    double seconds_to_shrink_ = 0;
    bool is_repeatable_ = false;
};

}  // namespace fuzz2048
