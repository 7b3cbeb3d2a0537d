/// A trace whose tables are read as boards. Equal boards share one number.
#pragma once

#include <deque>
#include <unordered_map>

#include "tool/watch/trace/layout.h"

namespace fuzz2048::watch {

class BoardTrace {
  public:
    /// The number of the board that the program was given.
    static constexpr int kInput = 0;

    BoardTrace(Trace trace, const Board& input, const Layout& layout);

    const Trace& trace() const { return trace_; }
    int length() const { return static_cast<int>(trace_.events.size()); }
    const Event& at(int event) const { return trace_.events[event]; }
    const Function& function_at(int event) const { return trace_.functions[at(event).function]; }
    /// The first event with this tick or a later one.
    int event_of(std::int64_t tick) const;

    const Board& board(int number) const { return boards_[number]; }
    /// The boards in sight. Each binding's value is a board's number.
    const Scope& boards_at(int event) const { return sights_[at(event).sight]; }
    int name_number(const std::string& name) const;
    /// The board in a variable, or kNone.
    int held(int event, int name) const;

    /// These three take a board and its turns and mirror images as one, since programs turn theirs.
    Fingerprint fingerprint(int number) const;
    bool is_alike(int one, int other) const { return fingerprint(one) == fingerprint(other); }
    /// What each of the four moves makes of a board.
    const std::array<Fingerprint, 4>& moves_of(int number) const;
    /// Whether `after` is `before`, or what a move makes of it.
    bool follows(int before, int after) const;

    /// The first event from `first` to `last` with a board of this fingerprint in sight, or kNone.
    int first_holding(Fingerprint wanted, int first, int last) const;
    bool ever_holds(Fingerprint wanted) const {
        return first_holding(wanted, 0, length()) != kNone;
    }

  private:
    int number_for(const Board& board);

    Trace trace_;
    std::deque<Board> boards_;
    std::unordered_map<std::uint64_t, int> numbers_;
    std::vector<Scope> sights_;
    mutable std::vector<std::optional<Fingerprint>> fingerprints_;
    mutable std::unordered_map<int, std::array<Fingerprint, 4>> moves_;
};

}  // namespace fuzz2048::watch
