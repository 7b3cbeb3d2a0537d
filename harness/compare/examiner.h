/// Puts cases to a subject on all cores, with results that do not depend on how many there are.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "board/helpers/deadline.h"
#include "harness/compare/compare.h"

namespace fuzz2048 {

class Examiner {
  public:
    /// Both are called from several threads at once. An empty case is passed over.
    using Series = std::function<Case(std::size_t index)>;
    using Wanted = std::function<bool(const Observation&)>;

    /// The list must outlive the series.
    static Series each_of(const std::vector<Case>& cases) {
        return [&cases](std::size_t index) { return cases[index]; };
    }

    Examiner(Subject& subject, const Domain& domain, int jobs)
        : subject_(subject), domain_(domain), jobs_(jobs) {}

    /// The first wanted observation among cases `first` to `end` - 1. Invalid cases are never sent.
    std::optional<Observation> find(const Series& series, std::size_t first, std::size_t end,
                                    const Wanted& wanted, const Deadline& deadline);
    std::optional<Observation> find(const std::vector<Case>& cases, const Wanted& wanted,
                                    const Deadline& deadline);

    /// Cases `first` to `end` - 1. One that is invalid, or that the deadline cuts off, is left out.
    std::vector<Observation> observe_each(const std::vector<Case>& cases, std::size_t first,
                                          std::size_t end, const Deadline& deadline);

    /// Makes one run in a new process. If a reused process gave another reply to this case, the
    /// whole history is forgotten as untrustworthy, unless the subject keeps state in real use too.
    Observation observe_afresh(const Case& questions);

    Subject& subject() const { return subject_; }
    const Domain& domain() const { return domain_; }
    int jobs() const { return jobs_; }

    /// Distinct cases, up to a limit.
    const std::vector<Observation>& history() const { return history_; }
    /// It also knows the cases that the history has no room for, or has forgotten.
    bool has_tried(const Case& questions) const;
    double slowest_seconds() const { return slowest_seconds_; }
    std::uint64_t runs() const { return runs_; }
    std::uint64_t questions_asked() const { return questions_asked_; }

  private:
    Observation observed(Case questions, Reply reply) const;
    const Observation* remembered(const Case& questions) const;
    void record(const Observation& observation);

    Subject& subject_;
    Domain domain_;
    int jobs_;
    std::vector<Observation> history_;
    std::unordered_map<std::uint64_t, std::size_t> places_;
    std::unordered_set<std::uint64_t> tried_;
    std::atomic<double> slowest_seconds_{0};
    std::uint64_t runs_ = 0;
    std::uint64_t questions_asked_ = 0;
    std::size_t cells_remembered_ = 0;
};

}  // namespace fuzz2048
