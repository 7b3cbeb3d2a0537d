/// The one shrinker: finds a smaller valid case that fails with the same symptom.
#pragma once

#include <optional>

#include "harness/compare/examiner.h"
#include "harness/compare/symptom.h"
#include "harness/faults/model.h"
#include "harness/shrink/edits.h"

namespace fuzz2048 {

class Shrinker {
  public:
    /// Every step keeps `symptom`. Other failures that it meets stay in the examiner's history.
    Shrinker(Examiner& examiner, Observation failure, Symptom symptom, const Deadline& deadline)
        : examiner_(examiner),
          symptom_(std::move(symptom)),
          smallest_(std::move(failure)),
          deadline_(deadline) {}

    /// Takes greedy steps until none is left.
    void shrink_stepwise();

    /// Tries those of `cases` that are smaller, smallest first, up to the first that fails.
    void try_cases(std::vector<Case> cases);

    /// Greedy steps stall where witnesses are rare, so this looks at unrelated small boards too.
    /// With a `guide`, the subject is only asked about boards that the guide gets wrong.
    void try_unrelated_boards(const std::optional<Model>& guide, std::uint64_t seed);

    const Observation& smallest() const { return smallest_; }

    /// Whether the last `shrink_stepwise` ran to its end, so that no single tile can be cleared.
    bool is_minimal() const { return minimal_; }

  private:
    using Edit = edits::Boards (*)(const Board&);

    bool out_of_budget() const;
    std::optional<std::size_t> take_first(const Examiner::Series& series, std::size_t first,
                                          std::size_t end, const Deadline& deadline);
    bool shrink_by(const std::function<std::vector<Case>()>& candidates);
    std::vector<Case> with_fewer_questions() const;
    std::vector<Case> edited(Edit edit) const;

    Examiner& examiner_;
    Symptom symptom_;
    Observation smallest_;
    Deadline deadline_;
    std::optional<Model> guide_;
    int steps_ = 0;
    bool minimal_ = false;
};

}  // namespace fuzz2048
