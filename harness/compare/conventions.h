/// Recognises an engine that ends its games at the win, or at a move that changes nothing. Both are
/// legitimate, and neither is assumed.
#pragma once

#include <bitset>

#include "board/helpers/strings.h"
#include "harness/compare/compare.h"

namespace fuzz2048 {

class Conventions {
  public:
    /// A bit for each convention.
    using Set = std::bitset<64>;

    /// `tells_wins` is whether the engine reports `won` at all.
    explicit Conventions(const Domain& domain, bool tells_wins = true);

    /// Drops the convention of ending at a move that changes nothing, even if it was declared. Call
    /// it after the last `count_move`.
    void rule_out_idle_endings();

    /// Counts a move, with its `mismatches` by the declared rules. Returns the conventions by which
    /// there would be none.
    Set count_move(const Question& question, const Answer& answer,
                   const std::vector<Mismatch>& mismatches);

    /// Those that the engine seems to follow.
    Set followed() const;
    /// The declared rules, and those conventions.
    Rules adopted() const;
    /// What the engine does, with the flags that declare it. Empty if it follows none.
    Remark advice() const;

  private:
    struct Convention {
        std::optional<Tile> win;  ///< none for ending at a move that changes nothing
        int occasions = 0;        ///< moves at which it would end the game
        int endings = 0;          ///< of those, the moves at which the engine did
        int occasions_when_full = 0;
        int endings_when_full = 0;
        int excused = 0;        ///< failures that it would excuse
        int hidden_losses = 0;  ///< of those, dead boards that were not called "game over"
        /// These count the moves after the win that should change the board.
        int made = 0;
        int ignored = 0;
        bool is_refuted = false;

        Rules added_to(Rules rules) const;
    };

    bool ends(const Convention& convention) const;
    bool hides_losses(const Convention& convention) const;

    Rules declared_;
    bool tells_wins_;
    std::vector<Convention> all_;
    int wrong_endings_ = 0;  ///< failures about the end of a game, or that a convention excuses
    int stray_endings_ = 0;  ///< games ended on a board with room, which no convention excuses
};

}  // namespace fuzz2048
