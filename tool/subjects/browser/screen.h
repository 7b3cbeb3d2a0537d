/// What a page shows, and the board that its numbers make.
#pragma once

#include <map>

#include "harness/run/subject.h"

namespace fuzz2048 {

struct Screen {
    /// A text that is one number and nothing else, by its middle and its height in pixels.
    struct Number {
        Tile value;
        double x;
        double y;
        double height;

        bool operator==(const Number&) const = default;
    };

    std::vector<Number> numbers = {};  ///< where two lie on each other, the upper comes later
    std::map<std::string, std::int64_t> counters = {};  ///< every number in any text, by its place
    bool says_over = false;
    bool says_won = false;
    std::optional<Breakdown> breakdown = std::nullopt;  ///< an uncaught exception, or a hang
};

/// The middles of a board's columns and rows.
struct Grid {
    std::vector<double> xs;
    std::vector<double> ys;

    /// Finds the evenly spaced rows and columns in which tiles come and go, if there are such.
    static std::optional<Grid> in(const std::vector<Screen>& screens);

    Shape shape() const { return {static_cast<int>(ys.size()), static_cast<int>(xs.size())}; }
    double width_of_cell() const { return xs[1] - xs[0]; }
    double height_of_cell() const { return ys[1] - ys[0]; }
    /// Gives nothing if a number lies between two cells.
    std::optional<Board> board_in(const Screen& screen) const;
    int tiles_outside(const Screen& screen) const;
};

}  // namespace fuzz2048
