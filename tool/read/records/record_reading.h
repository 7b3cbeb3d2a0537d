/// Works out how a record of play is meant, from its first boards.
#pragma once

#include "harness/problems/rules.h"
#include "tool/read/records/game_log.h"

namespace fuzz2048 {

struct RecordReading {
    Keys keys = kKeys.front();
    bool had_other_keys = false;  ///< its letters fit other keys too, and the boards settled it
    bool spawns = false;
    bool moves_come_early = false;  ///< each line names the move that is made next
    bool scores_add_up = false;

    /// The move from `before` to `after`, and what the engine made of it.
    std::optional<std::pair<Direction, Answer>> step(const LoggedBoard& before,
                                                     const LoggedBoard& after) const;
};

/// The reading by which the most steps are right. Only JSON Lines `may_name_next_move`. Throws an
/// Error if a letter may mean two directions.
RecordReading reading_of(std::span<const LoggedBoard> opening, const Rules& declared,
                         bool may_name_next_move, std::string_view source);

}  // namespace fuzz2048
