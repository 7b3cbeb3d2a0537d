/// What the evidence says about the cause of a failure.
#pragma once

#include "board/helpers/remark.h"
#include "board/helpers/strings.h"
#include "harness/diagnose/sighting.h"
#include "harness/faults/model.h"

namespace fuzz2048 {

/// Moves from a board, with the board before the first and after each.
struct Play {
    Route route = {};
    std::vector<Board> boards = {};
};

/// A board with its caption.
struct Picture {
    enum Mark : std::uint8_t { Differs, Written, New, CanMerge };

    Remark caption;
    Board board;
    bool holds_counts = false;       ///< in place of tiles
    std::map<int, Mark> marks = {};  ///< by cell
};

struct Diagnosis {
    std::string fault = {};   ///< a catalogue id; empty if the evidence singles none out
    Words alternatives = {};  ///< faults that no board could tell from it
    Words directions = {};    ///< empty unless each of the four is known to be affected or spared
    Remark evidence = {};
    std::vector<int> sizes = {};                ///< of the boards in evidence
    Play play = {};                             ///< how the model comes to the wrong answer
    std::optional<Model> model = std::nullopt;  ///< the one behind the name; it is not stored
    std::vector<Sighting> seen = {};
    Remark unseen = {};  ///< why watching showed nothing
};

}  // namespace fuzz2048
