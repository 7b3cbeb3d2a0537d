/// An implementation as the properties see it. It remembers what it was asked, so that a property's
/// failure can become a finding.
#pragma once

#include <deque>

#include "harness/run/implementations.h"

namespace fuzz2048 {

class Tested {
  public:
    explicit Tested(const Implementation& implementation) : implementation(implementation) {}

    Board moved(Board board, Direction direction) {
        begin({board, direction});
        implementation.move(board, direction);
        is_answering_ = false;
        return board;
    }

    Tile search(const Board& board, int moves) {
        begin({board, Search{moves}});
        const Tile answer = implementation.search(board, moves);
        is_answering_ = false;
        return answer;
    }

    /// The latest questions, the oldest first.
    Case latest() const { return {latest_.begin(), latest_.end()}; }
    std::uint64_t questions_asked() const { return questions_asked_; }
    bool is_answering() const { return is_answering_; }

    const Implementation& implementation;

  private:
    /// No invariant asks more than this.
    static constexpr std::size_t kMostRemembered = 2 * kMaxSize;

    void begin(Question question) {
        if (latest_.size() == kMostRemembered) latest_.pop_front();
        latest_.push_back(std::move(question));
        ++questions_asked_;
        is_answering_ = true;
    }

    std::deque<Question> latest_;
    std::uint64_t questions_asked_ = 0;
    bool is_answering_ = false;
};

struct Property {
    const char* claim;
    void (*check)(Tested&);
    bool is_random = true;  ///< or else it has its own cases, and runs once
};

/// What every implementation is held to, with the simplest first.
std::span<const Property> properties();

/// A state machine that plays moves, spawns, undos and searches.
void plays_as_the_model_does(Tested& tested);

}  // namespace fuzz2048
