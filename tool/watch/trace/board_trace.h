/// A trace whose tables are read as boards. Equal boards share one number.
#pragma once

#include <deque>
#include <unordered_map>

#include "tool/watch/trace/layout.h"

namespace fuzz2048::watch {

class BoardTrace : public Trace {
  public:
    /// The number of the board that the program was given.
    static constexpr int kInput = 0;

    BoardTrace(Trace trace, const Board& input, const Layout& layout);

    const Board& board(int number) const { return boards_[number]; }
    /// The variables in scope that hold boards. The value of each is a board's number.
    const Scope& boards_at(int event) const { return board_scopes_[at(event).scope]; }
    /// The number of the board in a variable, or kNone.
    int board_in(int event, int name) const;
    /// The first event from `first` to `last` at which a variable holds this very board, or kNone.
    int first_holding_exactly(const Board& wanted, int first, int last) const;

    // All that follow take a board, its turns and its mirror images for one and the same, because
    // many programs turn their boards between moves.

    Fingerprint fingerprint(int number) const;
    bool is_alike(int one, int other) const { return fingerprint(one) == fingerprint(other); }
    /// What each of the four moves makes of a board.
    const std::array<Fingerprint, 4>& moves_of(int number) const;
    /// Whether `after` is `before`, or what a move makes of it.
    bool follows(int before, int after) const;

    /// The first event from `first` to `last` with such a board in scope, or kNone.
    int first_holding(Fingerprint wanted, int first = 0, int last = INT32_MAX) const;
    bool ever_holds(Fingerprint wanted) const { return first_holding(wanted) != kNone; }
    bool holds_alike(int event, int number) const;

  private:
    int number_for(const Board& board);

    std::deque<Board> boards_;
    std::unordered_map<std::uint64_t, int> numbers_;
    std::vector<Scope> board_scopes_;
    mutable std::vector<std::optional<Fingerprint>> fingerprints_;
    mutable std::unordered_map<int, std::array<Fingerprint, 4>> moves_;
};

}  // namespace fuzz2048::watch
