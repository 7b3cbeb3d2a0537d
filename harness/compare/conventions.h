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

    explicit Conventions(const Domain& domain);

    /// After the last move is weighed: it is neither offered nor applied, even if it was declared.
    void rule_out_idle_endings();

    /// Weighs a move, whether or not it `fails` by the declared rules. Returns the conventions by
    /// which that failure would be none.
    Set weigh(const Question& question, const Answer& answer, bool fails);

    /// Those that the engine seems to follow.
    Set followed() const;
    /// The declared rules, and those conventions.
    Rules adopted() const;
    /// What the engine does, with the flags that declare it. Empty if it follows none.
    Remark advice() const;

  private:
    struct Convention {
        std::optional<Tile> win;  ///< none for ending at a move that changes nothing
        int occasions = 0;
        int endings = 0;
        int excused = 0;
        /// Of the moves after the win that should change the board.
        int made = 0;
        int ignored = 0;
        bool is_refuted = false;

        Rules added_to(Rules rules) const;
    };

    Rules declared_;
    std::vector<Convention> all_;
    int failures_ = 0;
    int stray_endings_ = 0;
};

}  // namespace fuzz2048
