/// Chooses the moves of whole games.
#pragma once

#include "board/board.h"
#include "harness/generate/random.h"

namespace fuzz2048 {

struct Player {
    enum class Strategy : std::uint8_t {
        Careful,       ///< looks ahead, and reaches 2048 in most 4 x 4 games
        Careless,      ///< moves at random
        AvoidsMerges,  ///< fills the board soon
    };

    Strategy strategy = Strategy::Careless;
    int idle_percent = 0;  ///< how often it makes a move that changes nothing, where there is one

    /// The board must be valid.
    Direction choose(const Board& board, Random& random) const;
};

}  // namespace fuzz2048
