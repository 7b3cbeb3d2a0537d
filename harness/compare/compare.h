/// The one comparison: a subject's reply against the rules.
#pragma once

#include "board/helpers/strings.h"
#include "harness/problems/problem.h"
#include "harness/run/subject.h"

namespace fuzz2048 {

/// One way in which a reply is not what the rules give.
struct Mismatch {
    Kind kind = Kind::WrongAnswer;
    std::size_t question = 0;
    std::vector<std::string> invariants = {};  ///< that a wrong board breaks, if no tile spawns
};

/// One run, judged.
struct Observation {
    Case questions;
    Reply reply;
    std::vector<Mismatch> mismatches;
    std::size_t index = 0;  ///< its number in the series that it came from

    bool failed() const { return !mismatches.empty(); }
    /// The first mismatch, which is the one that a hunt pursues.
    const Mismatch& mismatch() const { return mismatches.at(0); }
    const Question& question() const { return questions.at(mismatch().question); }
};

/// How many 2s and 4s `actual` has on cells that `board` leaves empty; nothing if it differs more.
std::optional<int> spawns_on(const Board& board, const Board& actual);

/// The cell of the one tile in `after` that must have spawned, even if the move was wrong: the
/// rules leave that cell empty, and without the tile its line adds up to what it did before.
std::optional<int> new_tile_in(const Question& question, const Board& after);

/// The invariants that `after` breaks, whichever of its tiles may have spawned.
Words broken_by(const Question& question, Board after, bool spawns);

/// All that is wrong with the answer to a move, the board first. If the tiles moved wrongly, the
/// rest may only follow from that, and is not judged.
std::vector<Mismatch> judge_move(const Question& question, const Answer& answer,
                                 const Rules& rules = {});
/// The same, for the first board of a game.
std::vector<Mismatch> judge_start(const Answer& answer, const Rules& rules);

/// Whether the tiles moved wrongly, or a wrong one spawned.
inline bool has_wrong_tiles(const std::vector<Mismatch>& of_move) {
    return !of_move.empty() && is_about_tiles(of_move.front().kind);
}

/// Everything wrong with a reply, in the order of the questions.
std::vector<Mismatch> compare(const Case& questions, const Reply& reply, const Domain& domain = {},
                              SearchFunction oracle = fast::search);

}  // namespace fuzz2048
