/// Faults that strike at only one size, place, tile or route. A board that exposes one of them is
/// a board whose answer depends on that very thing, which is how the suite's boards are chosen.
#pragma once

#include "oracle/routes.h"

namespace fuzz2048 {

struct NarrowFault {
    enum class Effect : std::uint8_t {
        SkipsMerge,
        MergesWithNext,      ///< a merged tile also takes the tile behind it
        MergesWithPrevious,  ///< a merged tile also joins the tile nearer the wall
        SkipsPattern,        ///< the search never makes the moves of any of `patterns` in a row
        SkipsSlides,         ///< it never makes `slides` moves in a row that merge nothing
        MoveShort,
        MoveExtra,
    };

    Effect effect;
    /// The fault strikes only where each of these that is set holds.
    std::optional<int> size = std::nullopt;
    std::optional<Direction> direction = std::nullopt;
    std::optional<int> line = std::nullopt;
    /// Of the pair's first tile, counted from the wall. The cells before it must hold tiles that
    /// stay, so that it is the same place whether a program counts cells, tiles or results.
    std::optional<int> place = std::nullopt;
    std::optional<Tile> tile = std::nullopt;  ///< of which two meet
    std::optional<int> move = std::nullopt;   ///< the number of the move, from 0
    std::vector<Route> patterns = {};
    int slides = 0;

    bool merges_again() const {
        return effect == Effect::MergesWithNext || effect == Effect::MergesWithPrevious;
    }
    bool skips_end_of(const Route& route) const;
    /// No smaller board has the fault's line and place.
    int least_size() const;
};

/// The narrow faults of a search of that many moves, on boards up to that size.
std::vector<NarrowFault> narrow_faults(int max_size, Tile max_tile, int moves);

/// A board with its right answer, and a shortest route to that.
struct SolvedBoard {
    SolvedBoard(Board start, int most_moves);

    /// True only if a search with the fault gives another answer. A proof that would take long is
    /// not looked for.
    bool exposes(const NarrowFault& fault) const;

    Board board;
    int moves;
    Route route;
    Tile answer;
};

}  // namespace fuzz2048
