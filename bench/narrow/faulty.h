/// A solution with hooks at which a narrow fault can strike. It shares no code with the faults by
/// which the suite was chosen.
#pragma once

#include <functional>

#include "board/case.h"
#include "oracle/routes.h"

namespace fuzz2048::narrow {

/// One tile of one line, as the move comes to it. All of these count from 0.
struct Site {
    int size;
    Direction direction;
    int move;     ///< how many moves came before this one
    int line;     ///< from the top or the left
    int cell;     ///< from the wall, with the empty cells
    int read;     ///< how many tiles lie nearer the wall
    int written;  ///< how many tiles those have become
    int count;    ///< of all tiles in the line
    int gap;      ///< empty cells between this tile and the next
    Tile tile;
};

/// The search, just after a move.
struct Branch {
    int size;
    Route route;
    int slides;  ///< how many of the last moves in a row merged nothing
};

using AtSite = std::function<bool(const Site&)>;

struct Faulty {
    std::string name;
    AtSite skips_merge = {};     ///< with the next tile
    AtSite takes_next = {};      ///< after its merge, if that tile fits
    AtSite joins_previous = {};  ///< after its merge, if that tile fits
    AtSite drops_tile = {};
    std::function<bool(const Branch&)> prunes = {};
    std::function<int(int size, int allowed)> moves = {};
    /// Changes the board as it is read. It may only clear tiles, or move them.
    std::function<void(Board&)> misreads = {};
};

/// The suite was tuned while this set was at hand.
std::vector<Faulty> first_set();
/// This set was written once the suite was fixed, without a look at how it was chosen.
std::vector<Faulty> second_set();

/// A case with its right answers.
struct Solved {
    explicit Solved(Case questions);

    Case questions;
    std::vector<Answer> answers;
    Route route;  ///< a best one, for a search
};

/// A search that is too long to follow proves nothing, so this errs only toward false.
bool is_proved_wrong(const Faulty& faulty, const Solved& solved);

}  // namespace fuzz2048::narrow
