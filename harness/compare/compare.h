/// The one comparison: a subject's reply against the rules.
#pragma once

#include "harness/run/subject.h"
#include "problems/problem.h"

namespace fuzz2048 {

/// One way in which a reply is not what the rules give.
struct Mismatch {
    Kind kind = Kind::WrongAnswer;
    std::size_t question = 0;
    std::vector<std::string> invariants = {};  ///< those that a wrong board breaks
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

/// The first thing that is wrong with the answer to a move. They are looked at in this order: the
/// board, the spawn, the score, "moved", "game over", the win, and the legal moves.
std::optional<Mismatch> judge_move(const Question& question, const Answer& answer,
                                   const Rules& rules = {});
/// The same, for the first board of a game.
std::optional<Mismatch> judge_start(const Answer& answer, const Rules& rules);

/// Everything wrong with a reply, in the order of the questions.
std::vector<Mismatch> compare(const Case& questions, const Reply& reply, const Domain& domain = {},
                              SearchFunction oracle = fast::search);

}  // namespace fuzz2048
