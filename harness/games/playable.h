/// Something that keeps its own board, and is played in whole games.
#pragma once

#include "harness/run/subject.h"

namespace fuzz2048 {

/// Each reply holds one answer, or a breakdown. After a breakdown all state is lost, and the next
/// game is a first one again.
class Playable {
  public:
    Playable() = default;
    Playable(const Playable&) = delete;
    Playable& operator=(const Playable&) = delete;
    virtual ~Playable() = default;

    /// For the dice of the next game, if it takes a seed.
    virtual void seed(std::uint32_t) {}
    virtual bool takes_seed() const { return false; }
    virtual Reply start(Shape shape) = 0;
    virtual Reply play(Direction direction) = 0;
    /// Loses all state, as a new process does.
    virtual void restart() {}
};

}  // namespace fuzz2048
