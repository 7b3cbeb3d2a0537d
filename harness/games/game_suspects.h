/// Holds each model of a fault in whole games against every step, as the steps come.
#pragma once

#include "harness/compare/compare.h"
#include "harness/compare/trials.h"
#include "harness/diagnose/diagnosis.h"

namespace fuzz2048 {

class GameSuspects {
  public:
    explicit GameSuspects(const Rules& rules);

    void check_start(const Board& board, bool is_first);
    /// After a move that changed the board. `cell` got the new tile, if any did.
    void check_spawn(const Turn& turn, std::optional<int> cell);
    /// `answer` must lack the parts of the status that a convention leaves open.
    void check_status(const Turn& turn, const Answer& answer);

    /// Each names the model that predicts all that was seen of its aspect, if one does.
    Diagnosis of_start() const;
    Diagnosis of_places() const;
    Diagnosis of_missing_spawn() const;
    Diagnosis of_status(Kind kind) const;
    static Diagnosis of_values(const Trials& fours);

  private:
    struct Suspect {
        Model model;
        bool is_refuted = false;
        int steps = 0;
        int wrong_steps = 0;            ///< on which it and the engine leave the rules alike
        std::optional<Kind> kind = {};  ///< of those steps
        std::bitset<kKindNames.size()> unexplained = {};
        /// The logarithm of how much likelier it makes the spawns than fair dice do.
        double likelihood = 0;
        /// Spawns on the last cell that it allows. An engine that allows still fewer has too few.
        Trials on_last = {};

        const GameStyle& style() const { return model.variant->game; }
        bool limits_spawn_cells() const { return style().spawn_cells != free_cells; }
        bool has_enough_evidence() const;
        Diagnosis named() const;
    };

    const Suspect* likeliest_spawn_model() const;

    Rules rules_;
    std::vector<Suspect> suspects_;
    bool has_won_ = false;
};

}  // namespace fuzz2048
