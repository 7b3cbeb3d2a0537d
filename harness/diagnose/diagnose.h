/// Finds the models that predict everything a subject says. A wrong name is worse than none.
#pragma once

#include "harness/compare/examiner.h"
#include "harness/diagnose/diagnosis.h"

namespace fuzz2048 {

/// Models that the evidence cannot tell apart. Empty if none fits, or the evidence is too thin.
struct Suspects {
    std::vector<Model> models = {};
    DirectionSet directions = {};  ///< those affected; none unless all four are decided
    int boards = 0;
    int wrong_boards = 0;
    std::vector<int> sizes = {};           ///< of those boards
    std::size_t observations_checked = 0;  ///< from the start of the examiner's history

    void count(const Board& board, bool wrong);
};

/// Asks further boards, chosen to split the models that still fit, and then to test them.
Suspects suspects_of_search(Examiner& examiner, const Observation& failure, std::uint64_t seed,
                            const Deadline& deadline);
/// Drops the suspects that later observations rule out.
Suspects still_suspected(const Examiner& examiner, Suspects suspects);

/// A whole board shows the move itself, so each direction is judged apart from the others.
Suspects suspects_of_move(Examiner& examiner, const Observation& failure, std::uint64_t seed,
                          const Deadline& deadline);
/// The same, from moves that have been made already.
Suspects suspects_among(std::span<const Observation> history, const Observation& failure,
                        const Domain& domain);
/// Gives evidence if the size of the tiles alone separates wrong boards from right ones. No model
/// can predict what an engine makes of a tile that its cells cannot hold.
Remark evidence_of_overflow(const Examiner& examiner);
/// Whether `model` goes wrong as the subject did, on a move or a search.
bool explains(const Model& model, const Observation& seen, const Mismatch& mismatch,
              const Rules& rules);
/// There must be a suspect.
Diagnosis named_after(const Suspects& suspects, const Question& question);
/// Names the fault, if the evidence is enough for that.
Diagnosis diagnose(const Examiner& examiner, const Observation& failure, const Suspects& suspects);

}  // namespace fuzz2048
