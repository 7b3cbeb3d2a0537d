/// The hunt that every verb runs. It asks whether a failure is new, confirms it, shrinks it and
/// records it.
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
    bool shrinks_time_limits = true;  ///< each step of which takes the whole limit
};

class Hunt {
  public:
    Hunt(Subject& subject, const Domain& domain, Plan plan, Ledger& ledger);

    /// Runs cases `first` to `end` - 1 up to the next new failure, and pursues that. Gives the case
    /// to go on from; nothing once the cases, the time or the hunt are at an end.
    std::optional<std::size_t> search(const Examiner::Series& series, std::size_t first,
                                      std::size_t end, const Deadline& deadline);
    /// Pursues the new failures of a run made elsewhere. Returns false if there was no time for
    /// that.
    bool consider(const Observation& seen);
    /// Makes one fresh run and considers it. Returns whether it failed.
    bool try_afresh(const Case& questions);
    /// Finishes shrinking that was cut short, and reports the failures that did not happen again.
    void finish();

    Examiner& examiner() { return examiner_; }
    bool has_found() const;
    bool is_over() const;

  private:
    /// A failure that the hunt has met, and what has come of it.
    struct KnownFailure {
        Symptom symptom;
        Confirmation confirmation;
        std::optional<Finding> finding = std::nullopt;  ///< none unless it was confirmed
        bool is_reported = false;  ///< the ledger has its finding or its warning
    };

    bool is_new(const Observation& seen, const Mismatch& mismatch) const;
    bool is_attempt_at(const KnownFailure& known, const Observation& seen,
                       const Symptom& symptom) const;
    bool accounts_for(const KnownFailure& known, const Observation& seen, const Mismatch& mismatch,
                      const Symptom& symptom) const;
    bool ends_search(Kind kind) const;
    void queue_new_failures(const Observation& seen);
    bool pursue_queued();
    void pursue(Observation failure);
    Observation isolated(Observation failure, Symptom& symptom);
    void shrink(KnownFailure& known, const Deadline& deadline);
    std::optional<Finding> investigate_with(Examiner& examiner, const KnownFailure& known,
                                            const Deadline& deadline);
    Deadline deadline_after_search() const;
    void report(KnownFailure& known);
    void report_unconfirmed(KnownFailure& known);

    Plan plan_;
    Ledger& ledger_;
    Examiner examiner_;
    std::deque<KnownFailure> known_;
    std::deque<Observation> queue_;
    int hangs_ = 0;
    bool searching_ = true;
};

struct MarkedBoards {
    Marks marks;
    std::optional<Observation> first_failure = std::nullopt;
    Remark warning = {};
};

/// Counts the boards that a program answers rightly, where a hunt would stop at the first wrong
/// one.
MarkedBoards mark(Examiner& examiner, const std::vector<Case>& boards);

}  // namespace fuzz2048
