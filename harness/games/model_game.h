/// A game that is kept in this process: by the rules, or with a fault of the catalogue.
#pragma once

#include "harness/faults/model.h"
#include "harness/generate/random.h"
#include "harness/problems/problem.h"
#include "harness/run/subject.h"

namespace fuzz2048 {

/// The original game, with its dice declared.
constexpr Domain kModelGames{.min_size = 4,
                             .max_size = 4,
                             .max_tile = kMaxTile,
                             .rules = {.spawns = true, .games = true, .fours = kUsualFours}};

class ModelGame final : public Playable {
  public:
    /// It reports everything that an engine can.
    ModelGame(const GameStyle& style, const Rules& rules, std::uint64_t seed)
        : style_(style), rules_(rules), random_(seed) {}

    void seed(std::uint32_t seed) override { random_ = Random(seed); }
    bool takes_seed() const override { return true; }
    void restart() override { board_ = {}; }
    Reply start(Shape shape) override;
    Reply play(Direction direction) override;

  private:
    void spawn_among(const Cells& cells);
    Reply reply_to(const Turn& turn, Answer answer) const;

    GameStyle style_;
    Rules rules_;
    Random random_;
    Board board_;
};

}  // namespace fuzz2048
