/// The one hunt, which every verb runs: is it new, confirm it, shrink it, keep it.
#pragma once

#include <deque>

#include "harness/hunt/budget.h"
#include "harness/hunt/finding.h"
#include "harness/hunt/investigate.h"

namespace fuzz2048 {

enum class Goal : std::uint8_t {
    FirstWrongResult,  ///< as a judge does; only a crash or bad output lets the search go on
    EveryFailure,      ///< each distinct failure once
    Replay,            ///< each failing case as it is, with no shrinking
};

struct Plan {
    Profile subject = {};  ///< the hunt fills in its name, and its rules
    Goal goal = Goal::EveryFailure;
    Budget budget = {};
    std::uint64_t seed = 0;
    int jobs = 1;
};

class Hunt {
  public:
    Hunt(Subject& subject, const Domain& domain, Plan plan, Ledger& ledger);

    /// Runs cases `first` to `end` - 1 up to the next new failure, and pursues that. Gives the case
    /// to go on from; nothing once the cases, the time or the hunt are at an end.
    std::optional<std::size_t> search(const Examiner::Series& series, std::size_t first,
                                      std::size_t end, const Deadline& deadline);
    /// Pursues what is new in a run made elsewhere. False if there was no time left for that.
    bool consider(const Observation& seen);
    /// Makes one fresh run and considers it. Returns whether it failed.
    bool try_afresh(const Case& questions);
    /// Shrinks what the search could not wait for, and reports what did not happen again.
    void finish();

    Examiner& examiner() { return examiner_; }
    bool has_found() const;
    bool is_over() const;

  private:
    /// A failure that has been taken up, and what has come of it.
    struct Lead {
        Symptom symptom;
        Confirmation confirmation;
        std::optional<Finding> finding = std::nullopt;  ///< none unless it was confirmed
        bool is_settled = false;  ///< the ledger has its finding or its warning
    };

    bool is_new(const Observation& seen, const Mismatch& mismatch) const;
    bool was_tried_by(const Lead& lead, const Observation& seen, const Symptom& symptom) const;
    bool accounts_for(const Lead& lead, const Observation& seen, const Mismatch& mismatch,
                      const Symptom& symptom) const;
    bool ends_search(Kind kind) const;
    void queue(const Observation& seen);
    bool work_off_queue();
    void pursue(Observation failure);
    Observation isolated(Observation failure, Symptom& symptom);
    void shrink(Lead& lead, const Deadline& deadline);
    std::optional<Finding> shrink_through(Examiner& examiner, const Lead& lead,
                                          const Deadline& deadline);
    Deadline share_of_rest() const;
    void settle(Lead& lead);
    void report_unconfirmed(Lead& lead);

    Plan plan_;
    Ledger& ledger_;
    Examiner examiner_;
    std::deque<Lead> leads_;
    std::deque<Observation> queue_;
    int hangs_ = 0;
    bool searching_ = true;
};

struct Marking {
    Marks marks;
    std::optional<Observation> first_failure = std::nullopt;
    Remark warning = {};
};

/// Counts the boards that a program answers rightly, where a hunt would stop at the first wrong
/// one.
Marking mark(Examiner& examiner, const std::vector<Case>& boards);

}  // namespace fuzz2048
